package dev.graze.engine.contact;

import dev.graze.api.Region;
import dev.graze.narrow.internal.Manifold;
import java.util.Arrays;

/**
 * The geometry of a frame's contacts that are not between two plain boxes. Each has two <em>views</em> side by side,
 * the default order and then the swapped one, with six numbers and three ints each. {@code firstViews} holds the first
 * view by contact index, and is read only if the frame has any.
 */
final class Manifolds {
    static final int NONE = -1;

    /** The time of a contact that was not made along the way of a swept collider. */
    static final double NO_IMPACT = -1;

    private static final int NUMBERS = 6;
    private static final int INTS = 3;
    private static final Region[] BY_CODE = Region.values();

    private int[] firstViews = {};
    private double[] numbers = {};
    private int[] ints = {};
    private int views;
    private boolean inUse;
    private boolean hasImpacts;

    /** Starts over, with room for so many contacts if any of them may have a manifold. */
    void reset(boolean mayHaveAny, int capacity) {
        inUse = mayHaveAny;
        views = 0;
        hasImpacts = false;
        if (inUse && firstViews.length < capacity) firstViews = new int[capacity];
    }

    int view(int contact, boolean swapped) {
        return !inUse || firstViews[contact] == NONE ? NONE : firstViews[contact] + (swapped ? 1 : 0);
    }

    /** Gives a contact the two views that were added last, or none. */
    void assign(int contact, boolean hasManifold) {
        if (inUse) firstViews[contact] = hasManifold ? views - 2 : NONE;
    }

    /** Gives so many contacts from one on the geometry of those of another frame or share. */
    void append(int contact, Manifolds source, int sourceContact, int count) {
        for (int i = 0; i < count && inUse; i++) {
            int first = source.view(sourceContact + i, false);
            if (first != NONE) {
                reserve(views + 2);
                System.arraycopy(source.numbers, NUMBERS * first, numbers, NUMBERS * views, 2 * NUMBERS);
                System.arraycopy(source.ints, INTS * first, ints, INTS * views, 2 * INTS);
                hasImpacts |= numbers[NUMBERS * views + 5] != NO_IMPACT;
                views += 2;
            }
            assign(contact + i, first != NONE);
        }
    }

    /** Becomes a copy of the geometry of some pairs. */
    void copy(Manifolds source, Pairs pairs) {
        reset(source.inUse, pairs.capacity());
        reserve(source.views + source.views / 3);
        append(0, source, 0, pairs.size());
    }

    void move(int from, int to) {
        if (inUse) firstViews[to] = firstViews[from];
    }

    void add(Manifold manifold, double timeOfImpact) {
        reserve(views + 1);
        hasImpacts |= timeOfImpact != NO_IMPACT;
        numbers[NUMBERS * views + 5] = timeOfImpact;
        numbers[NUMBERS * views] = manifold.normalX;
        numbers[NUMBERS * views + 1] = manifold.normalY;
        numbers[NUMBERS * views + 2] = manifold.depth;
        numbers[NUMBERS * views + 3] = manifold.pointX;
        numbers[NUMBERS * views + 4] = manifold.pointY;
        ints[INTS * views] = manifold.region.code();
        ints[INTS * views + 1] = manifold.part.column;
        ints[INTS * views + 2] = manifold.part.row;
        views++;
    }

    void keepHeadroom() {
        reserve(views + views / 3);
    }

    double normalX(int view) {
        return numbers[NUMBERS * view];
    }

    double normalY(int view) {
        return numbers[NUMBERS * view + 1];
    }

    double depth(int view) {
        return numbers[NUMBERS * view + 2];
    }

    double pointX(int view) {
        return numbers[NUMBERS * view + 3];
    }

    double pointY(int view) {
        return numbers[NUMBERS * view + 4];
    }

    boolean hasImpacts() {
        return hasImpacts;
    }

    double timeOfImpact(int contact) {
        return hasImpacts && firstViews[contact] != NONE ? numbers[NUMBERS * firstViews[contact] + 5] : NO_IMPACT;
    }

    Region region(int view) {
        return BY_CODE[ints[INTS * view] - 1];
    }

    int tileColumn(int view) {
        return ints[INTS * view + 1];
    }

    int tileRow(int view) {
        return ints[INTS * view + 2];
    }

    private void reserve(int wanted) {
        if (INTS * wanted <= ints.length) return;
        numbers = Arrays.copyOf(numbers, NUMBERS * 2 * wanted);
        ints = Arrays.copyOf(ints, INTS * 2 * wanted);
    }
}
