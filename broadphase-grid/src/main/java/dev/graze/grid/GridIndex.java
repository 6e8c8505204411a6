package dev.graze.grid;

import dev.graze.api.internal.Require;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.grid.internal.index.BoxIndex;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * A grid that keeps boxes by id and is searched. It needs no world bounds and chooses its own cells. A change takes
 * constant time on average, and a search follows the boxes involved, never the empty space.
 *
 * <p>Ids index an array, so keep them small. It allocates only while its buffers grow. While nothing changes it, many
 * threads may search; a visitor may search too, but must not change it. A search visits each id once, in no set order.
 */
public final class GridIndex {
    private final BoxIndex index;

    /** Makes an empty index that chooses its cell size, and chooses again as its boxes change. */
    public GridIndex() {
        index = new BoxIndex(SortedGrid.NO_HINT);
    }

    /**
     * Makes an empty index with a hint for its cells, followed as far as a factor of 4 from its own choice.
     *
     * @param cellSize about the size of a typical box, in the boxes' unit
     * @throws IllegalArgumentException if it is not finite and above 0
     */
    public GridIndex(double cellSize) {
        index = new BoxIndex(Require.positive("cellSize", cellSize));
    }

    /**
     * Adds the box of an id, or replaces it.
     *
     * @throws IllegalArgumentException if the id is not from 0 to 2^28 - 1, an edge is not finite, or a maximum lies
     *     below its minimum
     */
    public void set(int id, double minX, double minY, double maxX, double maxY) {
        if (id < 0 || id > BoxIndex.MAX_ID) throw Require.refusal("id", "from 0 to " + BoxIndex.MAX_ID, id);
        Require.bounds(minX, minY, maxX, maxY);
        index.set(id, minX, minY, maxX, maxY);
    }

    /** Removes the box of an id, and returns whether there was one. */
    public boolean remove(int id) {
        return index.remove(id);
    }

    /** Returns whether an id has a box. */
    public boolean contains(int id) {
        return index.contains(id);
    }

    /** Returns the number of boxes. */
    public int size() {
        return index.size();
    }

    /** Removes all boxes and keeps the memory. */
    public void clear() {
        index.clear();
    }

    /**
     * Visits the id of each box that meets the given one, edges included, until the visitor returns false.
     *
     * @return false if the visitor stopped the search
     * @throws IllegalArgumentException if an edge is not finite, or a maximum lies below its minimum
     */
    public boolean searchBox(double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        Require.bounds(minX, minY, maxX, maxY);
        return index.searchBox(minX, minY, maxX, maxY, Require.present("visitor", visitor));
    }

    /** Like {@link #searchSweep}, for a point that travels from (x1, y1) to (x2, y2). */
    public void searchRay(double x1, double y1, double x2, double y2, IntToDoubleFunction visitor) {
        double dx = Require.coordinate("x2", x2) - Require.coordinate("x1", x1);
        double dy = Require.coordinate("y2", y2) - Require.coordinate("y1", y1);
        searchSweep(x1, y1, x1, y1, dx, dy, visitor);
    }

    /**
     * Visits the id of each box that the given one meets as it travels by (dx, dy), and maybe of some that it
     * narrowly misses. The visitor returns the share of the path that it still wants: 1 for all, the time of its
     * earliest hit to find the first, or a negative number to stop.
     *
     * @throws IllegalArgumentException if a number is not finite, or a maximum lies below its minimum
     */
    public void searchSweep(
            double minX, double minY, double maxX, double maxY, double dx, double dy, IntToDoubleFunction visitor) {
        Require.bounds(minX, minY, maxX, maxY);
        Require.present("visitor", visitor);
        index.searchSweep(minX, minY, maxX, maxY, Require.finite("dx", dx), Require.finite("dy", dy), 1, visitor);
    }

    /**
     * Visits the id of each box within a radius of a point, the nearer ones tending to come first, and maybe of some
     * a little further. The visitor returns the radius that it still wants: the distance of its kth nearest
     * to find k, or a negative number to stop.
     *
     * @param radius the radius to start with; may be infinite
     * @throws IllegalArgumentException if the point is not finite or the radius is not at least 0
     */
    public void searchNearest(double x, double y, double radius, IntToDoubleFunction visitor) {
        if (!(radius >= 0)) throw Require.refusal("radius", "at least 0", radius);
        index.searchNearest(
                Require.coordinate("x", x), Require.coordinate("y", y), radius, Require.present("visitor", visitor));
    }
}
