package dev.graze.bench.peer;

/** The exact test of circles that fill their boxes. The statics are sensors, for which touching does not count. */
final class CircleOverlap extends ExactTest {
    private final int movers;

    CircleOverlap(int movers, Rects bounds) {
        super(bounds);
        this.movers = movers;
    }

    @Override
    boolean touch(int a, int b) {
        double dx = bounds.centreX(a) - bounds.centreX(b);
        double dy = bounds.centreY(a) - bounds.centreY(b);
        double reach = bounds.halfWidth(a) + bounds.halfWidth(b);
        double excess = dx * dx + dy * dy - reach * reach;
        return b < movers ? excess <= 0 : excess < 0;
    }
}
