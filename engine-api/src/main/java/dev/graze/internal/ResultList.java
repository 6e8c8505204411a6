package dev.graze.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The list of what a query has found.
 *
 * @param <E> the elements
 */
public final class ResultList<E> extends ReusedList<E> {
    private static final int EXPIRED = -1;

    @SuppressWarnings("unchecked")
    private @Nullable E[] elements = (E[]) new Object[8];

    private int size = EXPIRED;

    /** Makes a list that has expired. */
    public ResultList() {}

    /** Makes the list valid and empty, for its owner. */
    public void reset() {
        expire();
        size = 0;
    }

    /** Lets go of the elements. Reading throws until the next {@link #reset}, and a running loop throws even then. */
    public void expire() {
        if (size == EXPIRED) return;
        for (int i = 0; i < size; i++) elements[i] = null;
        size = EXPIRED;
        endLoops();
    }

    /** Adds an element, for its owner. */
    public void append(E element) {
        if (size == elements.length) elements = Arrays.copyOf(elements, 2 * size);
        elements[size++] = element;
    }

    @Override
    public E get(int index) {
        return Objects.requireNonNull(elements[Objects.checkIndex(index, size())]);
    }

    @Override
    public int size() {
        if (size != EXPIRED) return size;
        throw new IllegalStateException("a query's result is valid only until its next search: use a second query");
    }
}
