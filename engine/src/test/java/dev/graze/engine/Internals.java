package dev.graze.engine;

import dev.graze.api.World;
import dev.graze.engine.step.StepStats;

/** What tests may know of a world beyond its API. */
public final class Internals {
    private Internals() {}

    /** Makes a builder's worlds share even a handful of colliders with their pool. */
    public static Graze.Builder withTinyShares(Graze.Builder builder) {
        return builder.grain(4);
    }

    /** Makes a builder's worlds take the general path in all moves and rays. */
    public static Graze.Builder withoutShortCuts(Graze.Builder builder) {
        return builder.withoutShortCuts();
    }

    /** Returns which way the last step went. */
    public static StepStats lastStep(World<?> world) {
        return (StepStats) world.stats();
    }
}
