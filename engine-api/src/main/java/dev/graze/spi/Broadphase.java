package dev.graze.spi;

/**
 * Finds the pairs that are worth an exact test. It needs no history: each call brings all that it has to know.
 *
 * <p>In each step a world hands it all enabled colliders that are not static, already widened by tolerance and sweep,
 * and drops extra and repeated pairs. An id outside {@code World.idLimit()} makes the step throw. A broadphase that
 * reports a pile-up is told to stop, and the world searches itself in that step. It always serves statics, queries and
 * moves itself. This interface gains only default methods.
 */
@FunctionalInterface
public interface Broadphase {
    /**
     * Reports the ids of all pairs whose closed bounds meet and whose masks agree, in any order, on the caller's
     * thread, until {@code out} returns false. It must not change {@code bounds}.
     */
    void findPairs(Bounds bounds, PairSink out);
}
