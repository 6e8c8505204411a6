package dev.graze.bench.peer;

/** Visits the cells of a square grid along a ray, in order: the traversal of Amanatides and Woo. It is reused. */
public final class CellWalk {
    private final double cellSize;
    private final Axis columns = new Axis();
    private final Axis rows = new Axis();
    private double time;

    public CellWalk(double cellSize) {
        this.cellSize = cellSize;
    }

    /** Goes to the ray's first cell. */
    public void start(Ray ray) {
        columns.start(ray.x() / cellSize, ray.dx() / cellSize);
        rows.start(ray.y() / cellSize, ray.dy() / cellSize);
        time = 0;
    }

    /** Goes to the next cell. The walk has no end: stop it by its {@link #time()}. */
    public void next() {
        time = columns.exit < rows.exit ? columns.cross() : rows.cross();
    }

    /** Returns the share of the path at which the ray enters this cell. */
    public double time() {
        return time;
    }

    public int column() {
        return columns.cell;
    }

    public int row() {
        return rows.cell;
    }

    private static final class Axis {
        int cell;
        double exit;
        private int direction;
        private double timePerCell;

        /** A ray that starts on a border starts in the cell that it heads into. */
        void start(double from, double by) {
            direction = by < 0 ? -1 : 1;
            cell = (int) (by < 0 ? Math.ceil(from) - 1 : Math.floor(from));
            timePerCell = 1 / Math.abs(by);
            exit = (by < 0 ? from - cell : cell + 1 - from) * timePerCell;
        }

        double cross() {
            double entry = exit;
            cell += direction;
            exit += timePerCell;
            return entry;
        }
    }
}
