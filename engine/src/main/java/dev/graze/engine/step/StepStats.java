package dev.graze.engine.step;

import dev.graze.api.World;
import dev.graze.engine.pair.PairFinder;
import org.jspecify.annotations.Nullable;

/** The work of one step. Beside what a game sees, it says which way the step went, for tests. */
public final class StepStats implements World.Stats {
    long candidates;
    PairFinder.@Nullable Way way;
    boolean carriedSleepers;

    private int movers;
    private int contacts;

    StepStats() {}

    @Override
    public int movers() {
        return movers;
    }

    @Override
    public long candidates() {
        return candidates;
    }

    @Override
    public int contacts() {
        return contacts;
    }

    /** Returns where the pairs came from, or null if nothing had changed. */
    public PairFinder.@Nullable Way way() {
        return way;
    }

    /** Returns whether the contacts among sleepers were taken from the step before. */
    public boolean carriedSleepers() {
        return carriedSleepers;
    }

    @Override
    public String toString() {
        return "Stats[movers=" + movers + ", candidates=" + candidates + ", contacts=" + contacts + "]";
    }

    void start(int moverCount) {
        movers = moverCount;
        candidates = 0;
        way = null;
        carriedSleepers = false;
    }

    void set(StepStats work, int contactCount) {
        movers = work.movers;
        candidates = work.candidates;
        way = work.way;
        carriedSleepers = work.carriedSleepers;
        contacts = contactCount;
    }
}
