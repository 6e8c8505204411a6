package dev.graze.engine.store;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.eclipse.collections.impl.list.mutable.FastList;

/**
 * A reused list that its owner fills and a game can only read.
 *
 * @param <E> the elements
 */
public final class ResultList<E> extends AbstractList<E> implements RandomAccess {
    private final List<E> elements = new FastList<>();
    private boolean isValid;

    /** Makes the list valid and empty, for its owner. */
    public void reset() {
        if (isValid) elements.clear();
        isValid = true;
    }

    /** Lets go of the elements. Reading throws until the next {@link #reset}; a running iterator, for good. */
    public void expire() {
        if (!isValid) return;
        elements.clear();
        isValid = false;
        modCount++;
    }

    /** Adds an element, for its owner. */
    public void append(E element) {
        elements.add(element);
    }

    @Override
    public E get(int index) {
        return valid().get(index);
    }

    @Override
    public int size() {
        return valid().size();
    }

    private List<E> valid() {
        if (isValid) return elements;
        throw new IllegalStateException("a query's result is valid only until its next search: use a second query");
    }
}
