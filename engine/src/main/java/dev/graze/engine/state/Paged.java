package dev.graze.engine.state;

/**
 * Copies runs of an owner's items, which are ids or cells, to pages and back.
 *
 * @param <P> a page
 */
public interface Paged<P> {
    /** Returns a page of items that were never used. */
    P newPage();

    /** Copies so many items, from the first, into a page. */
    void save(int first, int count, P page);

    /** Gives so many items, from the first, the values of a page. */
    void restore(int first, int count, P page);

    /** Lets go of the objects in a page that no snapshot holds any more. */
    default void clear(P page) {}
}
