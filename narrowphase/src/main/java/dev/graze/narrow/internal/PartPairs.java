package dev.graze.narrow.internal;

/** Goes through the pairs of a part of a mover and a part of an obstacle whose bounds come within a margin. */
final class PartPairs {
    private final PartCursor movers = new PartCursor();
    private final PartCursor obstacles = new PartCursor();
    private final Box area = new Box();
    private double margin;
    private boolean hasMover;

    /** How many pairs are left if both bodies are convex, which needs no cursors; else -1. */
    private int convexPairs;

    void open(Body mover, Body obstacle, double newMargin) {
        convexPairs = (mover.hasManyParts() || obstacle.hasManyParts()) ? -1 : 1;
        if (convexPairs > 0) {
            movers.part().place(mover, 0);
            obstacles.part().place(obstacle, 0);
            return;
        }
        margin = newMargin;
        area.setAround(obstacle, margin);
        movers.of(mover).open(area);
        obstacles.of(obstacle);
        hasMover = false;
    }

    boolean next() {
        if (convexPairs >= 0) {
            boolean isFirst = convexPairs > 0;
            convexPairs = 0;
            return isFirst;
        }
        while (!hasMover || !obstacles.next()) {
            hasMover = movers.next();
            if (!hasMover) return false;
            area.setAround(movers.part(), margin);
            obstacles.open(area);
        }
        return true;
    }

    boolean areTwoCircles() {
        return convexPairs == 0 && mover().kind == Part.CIRCLE && obstacle().kind == Part.CIRCLE;
    }

    Part mover() {
        return movers.part();
    }

    Part obstacle() {
        return obstacles.part();
    }
}
