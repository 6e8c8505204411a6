package dev.graze.engine.store;

import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Who has yet to see a change. A change only marks its id, with one byte per id that says on which lists it is:
 *
 * <ul>
 *   <li>the <em>awake</em> ids, which each step looks at until it puts them to sleep;
 *   <li>the statics and the movers whose entry in an index is stale;
 *   <li>the <em>unsettled</em> ids, which may have pairs that a step cannot foresee from their last ones.
 * </ul>
 *
 * <p>A mover that changes in every step stays on its lists, so marking it costs one comparison.
 */
public final class Changes {
    private static final int AWAKE = 1;
    private static final int RECENT = 2;
    private static final int STALE_MOVER = 4;
    private static final int STALE_STATIC = 8;
    private static final int STATIC = 16;
    private static final int UNSETTLED = 32;
    private static final int BUSY_MOVER = AWAKE | RECENT | STALE_MOVER;

    private final IntArrayList staleStatics = new IntArrayList(0);
    private final IntArrayList staleMovers = new IntArrayList(0);
    private final IntArrayList unsettled = new IntArrayList(0);
    private byte[] marks = new byte[0];
    private int[] awake = new int[0];
    private int awakeCount;
    private boolean isSorted;
    private boolean listsUnsettled;
    private volatile boolean anyStale;

    Changes() {}

    void grow(int capacity) {
        marks = Arrays.copyOf(marks, capacity);
        awake = Arrays.copyOf(awake, capacity);
    }

    void added(int id, boolean isStatic) {
        marks[id] = (byte) (isStatic ? marks[id] | STATIC : marks[id] & ~STATIC);
        mark(id);
    }

    /** Notes that a collider may pair in a new way. */
    void unsettle(int id) {
        touch(id);
        if (!listsUnsettled || (marks[id] & UNSETTLED) != 0) return;
        unsettled.add(id);
        marks[id] = (byte) (marks[id] | UNSETTLED);
    }

    void mark(int id) {
        if ((marks[id] & (BUSY_MOVER | STATIC)) != BUSY_MOVER) enlist(id);
    }

    /** Marks a mover that is on its lists already, and returns false for any other id. */
    boolean tryMark(int id) {
        int next = marks[id] | RECENT;
        if ((next & (BUSY_MOVER | STATIC)) != BUSY_MOVER) return false;
        marks[id] = (byte) next;
        return true;
    }

    /** Makes the steps look at an id whose contacts may have changed, though its bounds have not. */
    public void touch(int id) {
        wake(id);
        marks[id] = (byte) (marks[id] | RECENT);
    }

    /** Returns whether an index has yet to see a change. Threads that read false also see the indexes up to date. */
    public boolean anyStale() {
        return anyStale;
    }

    /** Returns the number of awake ids. */
    public int awakeCount() {
        return awakeCount;
    }

    /** Returns the awake id at a position of the list. */
    public int awake(int position) {
        return awake[position];
    }

    /** Returns the ids that are unsettled. */
    public IntList unsettled() {
        return unsettled;
    }

    /** Says whether to list the unsettled ids from now on. A step that foresees nothing has no use for them. */
    public void listUnsettled(boolean isWanted) {
        listsUnsettled = isWanted;
    }

    /** Records that a step has seen the unsettled ids. */
    public void clearUnsettled() {
        for (int i = 0; i < unsettled.size(); i++) clear(unsettled.get(i), UNSETTLED);
        unsettled.clear();
    }

    /** Returns whether the next step looks at one of two ids. */
    public boolean eitherIsAwake(int a, int b) {
        return oneIfEitherIsAwake(a, b) != 0;
    }

    /** Like {@link #eitherIsAwake}, as a number for loops without a branch. */
    public int oneIfEitherIsAwake(int a, int b) {
        return (marks[a] | marks[b]) & AWAKE;
    }

    private boolean isAwake(int id) {
        return (marks[id] & AWAKE) != 0;
    }

    private void wake(int id) {
        if (isAwake(id)) return;
        isSorted = false;
        marks[id] = (byte) (marks[id] | AWAKE);
        awake[awakeCount++] = id;
    }

    /**
     * Puts an id to sleep if it has not changed since the last such call, and returns whether it has done so. {@link
     * #dropSleepers} must then follow before anything changes.
     */
    public boolean sleepIfIdle(int id) {
        boolean isIdle = (marks[id] & RECENT) == 0;
        clear(id, isIdle ? AWAKE : RECENT);
        return isIdle;
    }

    /** Takes the ids that were put to sleep off the awake list. */
    public void dropSleepers() {
        int kept = 0;
        for (int i = 0; i < awakeCount; i++) {
            if (isAwake(awake[i])) awake[kept++] = awake[i];
        }
        awakeCount = kept;
    }

    /** Sorts the awake list by id, so that a step walks its arrays in order. It costs a pass over all ids. */
    public void sortAwake() {
        if (isSorted) return;
        isSorted = true;
        awakeCount = 0;
        for (int id = 0; id < marks.length; id++) {
            if (isAwake(id)) awake[awakeCount++] = id;
        }
    }

    /** Returns the ids that the index of statics, or of movers, has to look at again. */
    public IntList stale(boolean statics) {
        return statics ? staleStatics : staleMovers;
    }

    /** Records that the index of statics, or of movers, is up to date. */
    public void clearStale(boolean statics) {
        IntArrayList stale = statics ? staleStatics : staleMovers;
        for (int i = 0; i < stale.size(); i++) clear(stale.get(i), statics ? STALE_STATIC : STALE_MOVER);
        stale.clear();
        if (anyStale && staleStatics.isEmpty() && staleMovers.isEmpty()) anyStale = false;
    }

    private void enlist(int id) {
        wake(id);
        boolean isStatic = (marks[id] & STATIC) != 0;
        if (isStatic) unsettle(id);
        int stale = isStatic ? STALE_STATIC : STALE_MOVER;
        if ((marks[id] & stale) == 0) (isStatic ? staleStatics : staleMovers).add(id);
        marks[id] = (byte) (marks[id] | stale | RECENT);
        if (!anyStale) anyStale = true;
    }

    private void clear(int id, int bit) {
        marks[id] = (byte) (marks[id] & ~bit);
    }
}
