package dev.graze.bench.peer;

import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;

/** The grid that a game would write for itself: a hash map from each cell to a list of the boxes that reach it. */
final class HashGridIndex implements BoxIndex {
    /** About twice a padded box. */
    static final double CELL = 64;

    /** Boxes that steer have more padding. */
    static final double STEERING_CELL = 96;

    /** Lists stay when they empty: the scenes are bounded, and removing from the map would allocate. */
    private final LongObjectHashMap<IntArrayList> cells = new LongObjectHashMap<>();

    private final double perCell;
    private final CellWalk walk;
    private final Rects padded;

    /** The first and last column and row in which each box is listed. */
    private final Rects listed;

    HashGridIndex(double cellSize, Rects padded, int from, int to) {
        perCell = 1 / cellSize;
        walk = new CellWalk(cellSize);
        this.padded = padded;
        listed = new Rects(to);
        for (int i = from; i < to; i++) listed.set(i, 0, 0, -1, -1);
    }

    @Override
    public void update(IntList boxes) {
        for (int n = 0; n < boxes.size(); n++) update(boxes.get(n));
    }

    private void update(int box) {
        int left = cell(padded.minX(box));
        int top = cell(padded.minY(box));
        int right = cell(padded.maxX(box));
        int bottom = cell(padded.maxY(box));
        for (int row = (int) listed.minY(box); row <= listed.maxY(box); row++) {
            for (int column = (int) listed.minX(box); column <= listed.maxX(box); column++) {
                if (column < left || column > right || row < top || row > bottom) {
                    cells.get(key(column, row)).remove(box);
                }
            }
        }
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                if (!isListed(box, column, row)) {
                    cells.getIfAbsentPut(key(column, row), IntArrayList::new).add(box);
                }
            }
        }
        listed.set(box, left, top, right, bottom);
    }

    @Override
    public void query(Rects rects, int box, Candidates out) {
        int left = cell(rects.minX(box));
        int top = cell(rects.minY(box));
        int right = cell(rects.maxX(box));
        int bottom = cell(rects.maxY(box));
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                IntArrayList list = cells.get(key(column, row));
                if (list == null) continue;
                for (int n = 0; n < list.size(); n++) {
                    int other = list.get(n);
                    // Of the cells that the two share, only the first reports them.
                    boolean first = (column == left || column == listed.minX(other))
                            && (row == top || row == listed.minY(other));
                    if (first) out.accept(box, other);
                }
            }
        }
    }

    /** A box in several cells is offered several times, which costs less than finding the repeats. */
    @Override
    public void trace(Ray ray) {
        for (walk.start(ray); walk.time() < ray.time(); walk.next()) {
            IntArrayList list = cells.get(key(walk.column(), walk.row()));
            if (list == null) continue;
            for (int n = 0; n < list.size(); n++) ray.offer(list.get(n));
        }
    }

    private boolean isListed(int box, int column, int row) {
        return column >= listed.minX(box)
                && column <= listed.maxX(box)
                && row >= listed.minY(box)
                && row <= listed.maxY(box);
    }

    private int cell(double coordinate) {
        return (int) Math.floor(coordinate * perCell);
    }

    private static long key(int column, int row) {
        return (long) row << Integer.SIZE | Integer.toUnsignedLong(column);
    }
}
