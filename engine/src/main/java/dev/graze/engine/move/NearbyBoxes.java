package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Solidity;
import dev.graze.engine.tile.TileGrid;
import dev.graze.engine.tile.TileLayers;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Part;

/**
 * A mover's surroundings where they are only a few solid boxes: full tiles, and colliders that are plain boxes. They
 * are listed by id and tile. {@code numbers} holds the bounds and the magnitude of each, and {@code names} its
 * collider's id, its column and its row.
 */
final class NearbyBoxes {
    private static final int MOST_BOXES = 32;

    private static final int NUMBERS = 5;
    private static final int NAMES = 3;

    private final Candidates<?> candidates;
    private final Placements at;
    private final Solidity solidity;
    private final TileLayers layers;
    private final double[] numbers = new double[NUMBERS * MOST_BOXES];
    private final int[] names = new int[NAMES * MOST_BOXES];
    private final Response[] responses = new Response[MOST_BOXES];
    private int count;

    NearbyBoxes(Space<?> space, Candidates<?> candidates) {
        this.candidates = candidates;
        at = space.store().placements();
        solidity = space.store().solidity();
        layers = space.tileLayers();
    }

    /** Lists all that overlaps an area, and returns false if anything near it is no solid box, or there are many. */
    boolean gather(Box area) {
        count = 0;
        candidates.cover(area);
        for (int i = 0; i < candidates.size(); i++) {
            int id = candidates.id(i);
            boolean isSolid = Responses.blocks(candidates.response(i)) && solidity.oneWay(id) == null;
            if (!(at.isTiles(id) ? addTiles(i, id, isSolid, area) : addCollider(i, id, isSolid))) return false;
        }
        return true;
    }

    int size() {
        return count;
    }

    double minX(int box) {
        return numbers[NUMBERS * box];
    }

    double minY(int box) {
        return numbers[NUMBERS * box + 1];
    }

    double maxX(int box) {
        return numbers[NUMBERS * box + 2];
    }

    double maxY(int box) {
        return numbers[NUMBERS * box + 3];
    }

    /** Returns the largest coordinate of the box's collider, which sets the tolerance. */
    double magnitude(int box) {
        return numbers[NUMBERS * box + 4];
    }

    /** Gives an encounter the bounds of a box, and all that names it. */
    void describe(int box, Encounter out) {
        out.setBounds(minX(box), minY(box), maxX(box), maxY(box));
        if (out.part != null) out.part = null;
        out.owner = names[NAMES * box];
        out.column = names[NAMES * box + 1];
        out.row = names[NAMES * box + 2];
        out.tag = out.column == Part.NO_TILE ? 0 : layers.grid(out.owner).tag(out.column, out.row);
        if (out.response != responses[box]) out.response = responses[box];
    }

    private boolean addCollider(int candidate, int id, boolean isSolid) {
        if (!isSolid || !at.isPlainBox(id) || count == MOST_BOXES) return false;
        add(
                candidate,
                Part.NO_TILE,
                Part.NO_TILE,
                at.minX(id),
                at.minY(id),
                at.maxX(id),
                at.maxY(id),
                candidates.magnitude(candidate));
        return true;
    }

    private boolean addTiles(int candidate, int id, boolean isSolid, Box area) {
        TileGrid grid = layers.grid(id);
        double x = at.x(id);
        double y = at.y(id);
        double magnitude = candidates.magnitude(candidate);
        double rounding = Tolerance.at(magnitude);
        double left = area.minX - x - rounding;
        double top = area.minY - y - rounding;
        double right = area.maxX - x + rounding;
        double bottom = area.maxY - y + rounding;
        int first = grid.firstColumn(left);
        int columns = grid.lastColumn(right) - first + 1;
        int lastRow = columns > 0 ? grid.lastRow(bottom) : -1;
        int firstRow = grid.firstRow(top);
        if (columns >= Long.SIZE || lastRow - firstRow > MOST_BOXES) return false;
        double width = grid.tileWidth();
        double height = grid.tileHeight();
        for (int row = firstRow; row <= lastRow; row++) {
            long tiles = grid.occupiedFrom(first, row) & ~(-1L << columns);
            if (tiles == 0) continue;
            if (!isSolid || (tiles & ~grid.fullFrom(first, row)) != 0) return false;
            if (count + Long.bitCount(tiles) > MOST_BOXES) return false;
            for (; tiles != 0; tiles &= tiles - 1) {
                int column = first + Long.numberOfTrailingZeros(tiles);
                double minX = x + column * width;
                double minY = y + row * height;
                add(candidate, column, row, minX, minY, x + (column + 1) * width, y + (row + 1) * height, magnitude);
            }
        }
        return !grid.hasLargeTileIn(left, top, right, bottom);
    }

    private void add(
            int candidate, int column, int row, double minX, double minY, double maxX, double maxY, double magnitude) {
        numbers[NUMBERS * count] = minX;
        numbers[NUMBERS * count + 1] = minY;
        numbers[NUMBERS * count + 2] = maxX;
        numbers[NUMBERS * count + 3] = maxY;
        numbers[NUMBERS * count + 4] = magnitude;
        if (responses[count] != candidates.response(candidate)) responses[count] = candidates.response(candidate);
        names[NAMES * count] = candidates.id(candidate);
        names[NAMES * count + 1] = column;
        names[NAMES * count + 2] = row;
        count++;
    }
}
