package dev.graze.engine.move;

import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Sides;

/** The result of sweeping a mover along one straight stretch. Mutable. */
final class Encounters {
    static final double UNBLOCKED = Double.POSITIVE_INFINITY;

    /** The surfaces to respond to where it is blocked. */
    final Pool<Encounter> blocking = new Pool<>(Encounter::new);

    /** What it starts inside, and what it crosses anywhere on the stretch. */
    final Pool<Encounter> passed = new Pool<>(Encounter::new);

    /** The share of the stretch before it is blocked, or {@link #UNBLOCKED}. */
    double time;

    /** Whether it starts inside something solid. */
    boolean isSunk;

    void clear() {
        blocking.truncate(0);
        passed.truncate(0);
        time = UNBLOCKED;
        isSunk = false;
    }

    /**
     * Drops the blocking encounters that are later than the first. Of a collider's equal faces that follow each other
     * it keeps the one nearest to the mover's centre, which starts at (x, y) and goes by (dx, dy).
     */
    void keepFirst(double x, double y, double dx, double dy) {
        int kept = 0;
        for (int i = 0; i < blocking.size(); i++) {
            Encounter next = blocking.get(i);
            if (next.time > time + next.tie) continue;
            Encounter last = blocking.get(kept > 0 ? kept - 1 : 0);
            if (kept == 0 || !areAlike(next, last)) {
                blocking.swap(kept++, i);
            } else if (next.isNearerThan(last, x + dx * time, y + dy * time)) {
                blocking.swap(kept - 1, i);
            }
        }
        blocking.truncate(kept);
    }

    /** Returns whether one of the first blocking encounters has a normal. */
    boolean hasNormal(double normalX, double normalY) {
        for (int i = 0; i < blocking.size(); i++) {
            Encounter first = blocking.get(i);
            if (first.time <= time + first.tie && Sides.areAlike(normalX, normalY, first.normalX, first.normalY)) {
                return true;
            }
        }
        return false;
    }

    private static boolean areAlike(Encounter one, Encounter other) {
        return one.owner == other.owner
                && one.normalX == other.normalX
                && one.normalY == other.normalY
                && one.startedInside == other.startedInside;
    }
}
