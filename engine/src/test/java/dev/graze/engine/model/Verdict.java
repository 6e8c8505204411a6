package dev.graze.engine.model;

/**
 * The model's answer to a question of geometry. It rounds differently from the engine, so a gap near the very edge of
 * the tolerance is {@link #EITHER}. Lattice coordinates never come near that edge.
 */
enum Verdict {
    NO,
    EITHER,
    YES;

    static Verdict of(boolean holds) {
        return holds ? YES : NO;
    }

    Verdict and(Verdict other) {
        return compareTo(other) < 0 ? this : other;
    }

    Verdict or(Verdict other) {
        return compareTo(other) > 0 ? this : other;
    }

    Verdict not() {
        return this == EITHER ? EITHER : of(this == NO);
    }

    boolean allows(boolean answer) {
        return this != of(!answer);
    }
}
