package dev.graze.ldtk;

import dev.graze.api.Aabb;
import dev.graze.levels.Extent;
import dev.graze.levels.Grid;
import dev.graze.levels.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A layer of a level. Immutable; in the project's pixels. A hidden one is read and loaded like any other. */
public final class LdtkLayer {

    /** What a layer holds. More may come: give a switch a default. */
    public enum Kind {
        /** Numbers in cells. The tiles that its rules paint are not read. */
        INT_GRID,
        /** Tiles, placed by hand or by rules. */
        TILES,
        /** Entities. */
        ENTITIES
    }

    final Grid.Layout layout;

    /** An IntGrid's values, row by row. */
    final int[] values;

    final Map<Integer, String> valueNames;
    final Tiles tiles;
    private final String identifier;
    private final Kind kind;
    private final List<LdtkEntity> entities;
    private final Extent extent = new Extent();
    private int count;

    private LdtkLayer(
            String identifier,
            Kind kind,
            Grid.Layout layout,
            int[] values,
            Map<Integer, String> valueNames,
            Tiles tiles,
            List<LdtkEntity> entities) {
        this.identifier = identifier;
        this.kind = kind;
        this.layout = layout;
        this.values = values;
        this.valueNames = valueNames;
        this.tiles = tiles;
        this.entities = List.copyOf(entities);
        double side = layout.cellWidth();
        forEachValue((column, row, value) -> count(layout.x() + column * side, layout.y() + row * side, side, side));
        for (int i = 0; i < tiles.count(); i++) {
            count(
                    layout.x() + tiles.x(i) + tiles.shiftX(),
                    layout.y() + tiles.y(i) + tiles.shiftY(),
                    tiles.set().size(),
                    tiles.set().size());
        }
        for (LdtkEntity entity : entities) {
            count(
                    entity.bounds().minX(),
                    entity.bounds().minY(),
                    entity.bounds().width(),
                    entity.bounds().height());
        }
        extent.requireWithinWorld();
    }

    static LdtkLayer ofValues(String identifier, Grid.Layout layout, int[] values, Map<Integer, String> names) {
        return new LdtkLayer(identifier, Kind.INT_GRID, layout, values, names, Tiles.NONE, List.of());
    }

    static LdtkLayer ofTiles(String identifier, Grid.Layout layout, Tiles tiles) {
        return new LdtkLayer(identifier, Kind.TILES, layout, new int[0], Map.of(), tiles, List.of());
    }

    static LdtkLayer ofEntities(String identifier, Grid.Layout layout, List<LdtkEntity> entities) {
        return new LdtkLayer(identifier, Kind.ENTITIES, layout, new int[0], Map.of(), Tiles.NONE, entities);
    }

    /** Returns its name. */
    public String identifier() {
        return identifier;
    }

    /** Returns what it holds. */
    public Kind kind() {
        return kind;
    }

    /** Returns the side of a cell, in pixels. */
    public int gridSize() {
        return (int) layout.cellWidth();
    }

    /** Returns the number of its cells that are not empty, its tiles or its entities. */
    public int count() {
        return count;
    }

    /** Returns the bounds of those, or null if there are none. */
    public @Nullable Aabb bounds() {
        return extent.isEmpty() ? null : extent.toAabb();
    }

    /** Returns its entities, in the file's order. */
    public List<LdtkEntity> entities() {
        return entities;
    }

    /** Visits an IntGrid's cells that are not empty, with their values as the keys. */
    void forEachValue(Grid.Visitor visitor) {
        for (int cell = 0; cell < values.length; cell++) {
            if (values[cell] != 0) visitor.visit(cell % layout.columns(), cell / layout.columns(), values[cell]);
        }
    }

    private void count(double x, double y, double width, double height) {
        count++;
        extent.add(x, y);
        extent.add(x + width, y + height);
    }

    @Override
    public String toString() {
        return "layer " + Names.quoted(identifier);
    }
}
