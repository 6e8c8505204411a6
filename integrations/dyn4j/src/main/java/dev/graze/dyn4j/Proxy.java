package dev.graze.dyn4j;

import org.dyn4j.geometry.AABB;

/** An item of dyn4j in the grid, with bounds that are wider than it, so that a small move changes nothing. Mutable. */
final class Proxy<T> {
    static final int REMOVED = -1;

    final T item;
    final AABB fat = new AABB(0, 0, 0, 0);

    /** Its position in the list of all proxies, and its id in the grids. It may change when another is removed. */
    int id;

    /** Whether its fat bounds have changed since dyn4j last cleared the updates. */
    boolean isUpdated;

    Proxy(T item) {
        this.item = item;
    }
}
