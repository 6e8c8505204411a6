package dev.graze.engine.tile;

import dev.graze.api.TileLayer.Kind;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import java.io.IOException;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;

/**
 * A layer's cells in a saved world: its kinds, and then each cell's number among them, from 1. A number has as many
 * bytes as the highest needs. Cells are never compressed, so a layer's memory follows its share of the file.
 */
public final class CellFormat {
    private static final int LEAST_KIND_BYTES = 9;

    private CellFormat() {}

    /** Writes the cells of a grid. */
    public static void write(TileGrid grid, BodyOutput out) throws IOException {
        List<Kind> kinds = new FastList<>();
        ObjectIntHashMap<Kind> numbers = new ObjectIntHashMap<>();
        for (int cell = 0; cell < grid.cells(); cell++) {
            Kind kind = grid.kind(cell);
            if (kind != null && numbers.getIfAbsentPut(kind, kinds.size() + 1) > kinds.size()) kinds.add(kind);
        }
        out.putInt(kinds.size());
        for (Kind kind : kinds) {
            out.putShape(kind.shape());
            out.putInt(kind.tag());
            out.putSide(kind.oneWay());
        }
        int bytes = bytesFor(kinds.size());
        for (int cell = 0; cell < grid.cells(); cell++) {
            Kind kind = grid.kind(cell);
            int number = kind == null ? Palette.EMPTY : numbers.get(kind);
            for (int i = bytes - 1; i >= 0; i--) out.write(number >>> (Byte.SIZE * i));
        }
    }

    /** Reads the cells of a layer that is empty. */
    public static void read(TileLayers layers, int id, BodyInput in) throws IOException {
        Kind[] kinds = new Kind[in.getCount(LEAST_KIND_BYTES)];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = Kind.of(in.getShape()).withTag(in.getInt()).withOneWay(in.getSide());
        }
        TileGrid grid = layers.grid(id);
        int bytes = bytesFor(kinds.length);
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                int number = 0;
                for (int i = 0; i < bytes; i++) number = number << Byte.SIZE | in.getByte();
                BodyInput.require(number >= 0 && number <= kinds.length, "a cell");
                if (number == Palette.EMPTY) continue;
                layers.cover(id, column, row, kinds[number - 1].shape());
                grid.set(column, row, kinds[number - 1]);
            }
        }
    }

    private static int bytesFor(int kinds) {
        return (Integer.SIZE - Integer.numberOfLeadingZeros(kinds | 1) + Byte.SIZE - 1) / Byte.SIZE;
    }
}
