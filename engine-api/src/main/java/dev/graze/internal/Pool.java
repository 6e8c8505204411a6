package dev.graze.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Supplier;

/**
 * A list of mutable objects that are kept and filled again. Those beyond its size keep what they held, so an
 * owner whose elements refer to colliders empties them first.
 *
 * @param <E> the elements
 */
public final class Pool<E> {
    private final Supplier<E> factory;

    /** An array, since the innermost loops of a move read it. */
    @SuppressWarnings("unchecked")
    private E[] elements = (E[]) new Object[0];

    private int size;

    /** Makes an empty pool. */
    public Pool(Supplier<E> factory) {
        this.factory = factory;
    }

    /** Adds an element, still with whatever it held last, and returns it. */
    public E add() {
        if (size == elements.length) grow();
        return elements[size++];
    }

    /** Returns an element. */
    public E get(int index) {
        return elements[index];
    }

    /** Returns the number of elements in use. */
    public int size() {
        return size;
    }

    /** Keeps only the first elements. */
    public void truncate(int newSize) {
        size = newSize;
    }

    /** Exchanges two elements. */
    public void swap(int one, int other) {
        if (one == other) return;
        E first = elements[one];
        elements[one] = elements[other];
        elements[other] = first;
    }

    /** Sorts a range. */
    public void sort(int from, int to, Comparator<? super E> order) {
        if (to - from > 1) Sorting.sort(elements, from, to, order);
    }

    private void grow() {
        // Filled before it is used, so that running out of memory leaves no gap.
        E[] longer = Arrays.copyOf(elements, 2 * size + 2);
        for (int i = size; i < longer.length; i++) longer[i] = factory.get();
        elements = longer;
    }
}
