package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Solidity;
import dev.graze.engine.tile.TileGrid;
import dev.graze.engine.tile.TileLayers;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.PointFinder;
import dev.graze.narrow.internal.Touch;

/**
 * The two moves that games make most, worked out from a few bits of the tiles, with no solver: one that meets nothing,
 * and one of a box or a circle that is pressed against a level face of full tiles and slides along it.
 */
public final class Glide {
    /** What a glide has found. */
    public enum Result {
        FREE,
        SLIDES,
        NEEDS_SOLVER
    }

    /** The hit of a slide, at the start of the move. For a walker it also names the tile that it ends over. */
    public static final class Slide extends Touch {
        public int endColumn;
        public int endTag;

        Slide() {}
    }

    /** In tolerances: a centre that is nearer than this to a joint, or a push that is less, is left to the solver. */
    private static final double DOUBT = 8;

    /** A mover that spans more cells is left to the solver. */
    private static final int MOST_CELLS = 32;

    private final Candidates<?> candidates;
    private final Placements at;
    private final Solidity solidity;
    private final TileLayers layers;
    private final Box bounds = new Box();
    private final Box area = new Box();

    Glide(Space<?> space, Candidates<?> candidates) {
        this.candidates = candidates;
        at = space.store().placements();
        solidity = space.store().solidity();
        layers = space.tileLayers();
    }

    /**
     * Tries a move of the candidates' mover. For a slide it fills in the hit, at the start of the move.
     *
     * @param look how far along y a walker will look for a floor, or 0 for a plain move. A walker's slide must also end
     *     over a full tile
     */
    Result run(int id, double dx, double dy, double look, Slide out) {
        bounds.setBounds(at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
        if (Surroundings.isLongDiagonal(bounds, dx, dy)) return Result.NEEDS_SOLVER;
        // Half of (d - |d|) is the lesser of d and 0, without a branch that would be a coin flip.
        area.setBounds(
                bounds.minX + (dx - Math.abs(dx)) / 2,
                bounds.minY + Portable.sum(dy - Math.abs(dy), look - Math.abs(look)) / 2,
                bounds.maxX + (dx + Math.abs(dx)) / 2,
                bounds.maxY + Portable.sum(dy + Math.abs(dy), look + Math.abs(look)) / 2);
        candidates.cover(area);
        Result result = Result.FREE;
        for (int i = 0; i < candidates.size(); i++) {
            int other = candidates.id(i);
            if (!at.isTiles(other)) return Result.NEEDS_SOLVER;
            Result found = tryLayer(id, i, dx, dy, look, out);
            if (found == Result.FREE) continue;
            if (found == Result.NEEDS_SOLVER || result == Result.SLIDES) return Result.NEEDS_SOLVER;
            result = found;
        }
        return result;
    }

    private Result tryLayer(int id, int candidate, double dx, double dy, double look, Slide out) {
        int layer = candidates.id(candidate);
        TileGrid grid = layers.grid(layer);
        // What only touches the bounds of the move is no obstacle. These edges set no wider a tolerance than the mover.
        double inset = Tolerance.at(Math.abs(bounds.minX) + Math.abs(bounds.maxY)) / 8;
        double left = area.minX - at.x(layer) + inset;
        double top = area.minY - at.y(layer) + inset;
        double right = area.maxX - at.x(layer) - inset;
        double bottom = area.maxY - at.y(layer) - inset;
        int first = grid.columnOf(left);
        int last = grid.columnOf(right);
        int firstRow = grid.rowOf(top);
        int lastRow = grid.rowOf(bottom);
        if (!(left >= 0 && top >= 0 && grid.has(last, lastRow))
                || Math.max(last - first, lastRow - firstRow) > MOST_CELLS
                || (grid.hasOverhang() && grid.mayHaveOverhangIn(left, top, right, bottom))) {
            return Result.NEEDS_SOLVER;
        }
        long columns = (2L << (last - first)) - 1;
        long rows = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            rows |= (long) Long.signum(grid.occupiedFrom(first, row) & columns) << (row - firstRow);
        }
        if (rows == 0) return Result.FREE;
        int row = firstRow
                + (dy > 0 ? Long.numberOfTrailingZeros(rows) : Long.SIZE - 1 - Long.numberOfLeadingZeros(rows));
        boolean isPlainFace = (grid.occupiedFrom(first, row) & ~grid.fullFrom(first, row) & columns) == 0
                && candidates.response(candidate) == Response.SLIDE
                && solidity.oneWay(layer) == null
                && (at.isPlainBox(id) || at.isCircle(id))
                && look * dy >= 0;
        if (!isPlainFace || !touchesRow(id, candidate, grid, row, dy, out)) return Result.NEEDS_SOLVER;
        if (look == 0) return Result.SLIDES;
        out.endColumn = columnUnder(out.centreX + dx, candidate, grid, row);
        if (out.endColumn < 0) return Result.NEEDS_SOLVER;
        out.endTag = grid.tag(out.endColumn, row);
        return Result.SLIDES;
    }

    /**
     * Returns whether the mover starts against the face of a row, with a tile under its centre, and fills in that hit.
     */
    private boolean touchesRow(int id, int candidate, TileGrid grid, int row, double dy, Touch out) {
        int layer = candidates.id(candidate);
        double tolerance = Tolerance.at(candidates.magnitude(candidate));
        double minY = at.y(layer) + row * grid.tileHeight();
        double maxY = at.y(layer) + (row + 1) * grid.tileHeight();
        double y = dy > 0 ? minY - at.localMaxY(id) : maxY - at.localMinY(id);
        int column = columnUnder(bounds.centreX(), candidate, grid, row);
        if (Math.abs(y - at.y(id)) > tolerance / 2 || Math.abs(dy) <= DOUBT * tolerance || column < 0) return false;
        out.setBounds(
                at.x(layer) + column * grid.tileWidth(), minY, at.x(layer) + (column + 1) * grid.tileWidth(), maxY);
        out.owner = layer;
        out.column = column;
        out.row = row;
        out.tag = grid.tag(column, row);
        out.normalY = dy > 0 ? -1 : 1;
        out.x = at.x(id);
        out.y = y;
        out.centreX = bounds.centreX();
        out.centreY = Portable.sum(bounds.centreY(), y - at.y(id));
        out.pointX = at.isCircle(id) ? out.x : PointFinder.onBox(bounds.minX, bounds.maxX, out.minX, out.maxX);
        out.pointY = dy > 0 ? minY : maxY;
        return true;
    }

    /** Returns the column of the full tile in a row that an x is clearly over, or -1. */
    private int columnUnder(double x, int candidate, TileGrid grid, int row) {
        double local = x - at.x(candidates.id(candidate));
        double doubt = DOUBT * Tolerance.at(candidates.magnitude(candidate));
        int column = grid.columnOf(local - doubt);
        return column == grid.columnOf(local + doubt) && local > doubt && grid.isFull(column, row) ? column : -1;
    }
}
