package dev.graze.spi;

/** Takes the pairs that a {@link Broadphase} finds. This interface gains only default methods. */
@FunctionalInterface
public interface PairSink {
    /** Takes the ids (not the indices) of a pair, in either order, and returns false to stop the search. */
    boolean accept(int a, int b);
}
