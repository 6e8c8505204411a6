package dev.graze.internal;

import java.util.AbstractList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/**
 * A list that a game can only read, and whose owner fills it again. A loop over it throws once that has happened. The
 * JDK's own iterator would not always: it ends in silence if the new size happens to be its position.
 *
 * @param <E> the elements
 */
public abstract class ReusedList<E> extends AbstractList<E> implements RandomAccess {
    /** Makes a list. */
    protected ReusedList() {}

    /** Makes all loops that are under way throw. */
    public final void endLoops() {
        modCount++;
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private final int expectedModCount = modCount;
            private int position;

            @Override
            public boolean hasNext() {
                if (modCount == expectedModCount) return position < size();
                throw new ConcurrentModificationException(
                        "this result was reused while a loop was reading it: loop over a copy");
            }

            @Override
            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return get(position++);
            }
        };
    }
}
