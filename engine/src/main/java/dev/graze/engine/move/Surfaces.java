package dev.graze.engine.move;

import dev.graze.internal.Pool;

/** All that a mover has run into at the spot where it is. They pile up until it gets any further. */
public final class Surfaces {
    /** A displacement at a smaller angle than this to a surface runs along it; the sweep allows twice as much. */
    private static final double PARALLEL = 0x1p-50;

    private final Pool<Encounter> surfaces = new Pool<>(Encounter::new);
    private int firstNew;

    Surfaces() {}

    /** Returns their number. */
    public int size() {
        return surfaces.size();
    }

    /** Returns one of them. */
    public Encounter get(int index) {
        return surfaces.get(index);
    }

    /** Returns the index from which they are those of the latest impact: 0 if the mover has only just arrived. */
    public int firstNew() {
        return firstNew;
    }

    /** Returns whether a displacement goes into none of them. */
    public boolean allow(double dx, double dy) {
        double least = -PARALLEL * (Math.abs(dx) + Math.abs(dy));
        for (int i = 0; i < size(); i++) {
            if (get(i).speed(dx, dy) < least) return false;
        }
        return true;
    }

    void startImpact(boolean hasMoved) {
        if (hasMoved) surfaces.truncate(0);
        firstNew = size();
    }

    void add(Encounter encounter) {
        surfaces.add().setSurface(encounter);
    }
}
