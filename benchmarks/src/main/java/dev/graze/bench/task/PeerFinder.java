package dev.graze.bench.task;

/** Turns an index's candidates into exact answers. Unless overridden, a ray is a row of box queries. */
abstract class PeerFinder implements Finder {
    private static final int PIECES = 3;

    private boolean casting;
    private long sum;
    private double first;
    private double startX;
    private double startY;
    private double perX;
    private double perY;
    private double side;

    /** Offers at least each target that meets a window. */
    abstract void search(double minX, double minY, double maxX, double maxY);

    /** Offers at least the first target on a path: piece by piece, until one holds a hit. */
    void trace(double x, double y, double dx, double dy) {
        for (int piece = 0; piece < PIECES; piece++) {
            double from = (double) piece / PIECES;
            double to = (piece + 1.0) / PIECES;
            if (first <= from) return;
            search(
                    x + Math.min(dx * from, dx * to),
                    y + Math.min(dy * from, dy * to),
                    x + Math.max(dx * from, dx * to),
                    y + Math.max(dy * from, dy * to));
        }
    }

    final void offer(Target target) {
        if (casting) {
            first = Math.min(first, target.hitTime(startX, startY, perX, perY));
        } else if (target.meets(startX, startY, side)) {
            sum += Finder.hash(target.id());
        }
    }

    final double firstSoFar() {
        return first;
    }

    @Override
    public final long box(double x, double y, double size) {
        casting = false;
        startX = x;
        startY = y;
        side = size;
        sum = 0;
        search(x, y, x + size, y + size);
        return sum;
    }

    @Override
    public final double ray(double x, double y, double dx, double dy) {
        casting = true;
        startX = x;
        startY = y;
        perX = 1 / dx;
        perY = 1 / dy;
        first = MISS;
        trace(x, y, dx, dy);
        return first;
    }
}
