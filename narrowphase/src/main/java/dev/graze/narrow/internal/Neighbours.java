package dev.graze.narrow.internal;

/** The parts that might share a seam with one that is being tested. */
public interface Neighbours {
    /** Starts over with the parts whose bounds meet an area, which must not change until the end. */
    void open(Box area);

    /** Steps to the next part, and returns false at the end. */
    boolean next();

    /** Returns the current part. */
    Part part();
}
