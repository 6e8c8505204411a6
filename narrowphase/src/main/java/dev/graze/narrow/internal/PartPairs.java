package dev.graze.narrow.internal;

/** Goes through the pairs of a part of a mover and a part of an obstacle whose bounds come within a margin. */
final class PartPairs {
    private final PartCursor movers = new PartCursor();
    private final PartCursor obstacles = new PartCursor();
    private final Box area = new Box();
    private double margin;
    private boolean hasMover;

    void open(Body mover, Body obstacle, double newMargin) {
        margin = newMargin;
        area.setAround(obstacle, margin);
        movers.of(mover).open(area);
        obstacles.of(obstacle);
        hasMover = false;
    }

    boolean next() {
        while (!hasMover || !obstacles.next()) {
            hasMover = movers.next();
            if (!hasMover) return false;
            area.setAround(movers.part(), margin);
            obstacles.open(area);
        }
        return true;
    }

    Part mover() {
        return movers.part();
    }

    Part obstacle() {
        return obstacles.part();
    }
}
