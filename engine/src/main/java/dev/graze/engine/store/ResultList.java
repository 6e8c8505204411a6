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

    /** Empties the list, for its owner. */
    public void reset() {
        elements.clear();
    }

    /** Adds an element, for its owner. */
    public void append(E element) {
        elements.add(element);
    }

    @Override
    public E get(int index) {
        return elements.get(index);
    }

    @Override
    public int size() {
        return elements.size();
    }
}
