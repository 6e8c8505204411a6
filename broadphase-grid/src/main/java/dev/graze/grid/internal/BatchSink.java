package dev.graze.grid.internal;

/** Takes the candidates of a {@link SortedGrid}, many at a time. */
public interface BatchSink {
    /** Takes the first {@code count} pairs, each with an index in either half, and returns false to stop. */
    boolean acceptAll(long[] pairs, int count);
}
