package dev.graze.engine.store;

import java.util.Arrays;

/** Each collider's layers and mask, side by side by id. */
public final class Filters {
    private static final int WORDS = 2;
    private static final long DEFAULT_LAYERS = 1;
    private static final long DEFAULT_MASK = -1;

    private final Changes changes;
    private long[] words = new long[0];
    private boolean inUse;

    Filters(Changes changes) {
        this.changes = changes;
    }

    void grow(int capacity) {
        words = Arrays.copyOf(words, WORDS * capacity);
    }

    void reset(int id) {
        words[WORDS * id] = DEFAULT_LAYERS;
        words[WORDS * id + 1] = DEFAULT_MASK;
    }

    /** Sets the layers and the mask. */
    public void set(int id, long layers, long mask) {
        if (layers == layers(id) && mask == mask(id)) return;
        // The indexes note layers but not masks, so a game may switch a mask around a move at little cost.
        if (layers == layers(id)) {
            changes.touch(id);
        } else {
            changes.mark(id);
        }
        words[WORDS * id] = layers;
        words[WORDS * id + 1] = mask;
        inUse = true;
    }

    /** Returns false while all colliders have the defaults, so that a step need not read them. */
    public boolean inUse() {
        return inUse;
    }

    /** Returns the array itself, for the grid to read in place. */
    public long[] words() {
        return words;
    }

    /** Returns the layers. */
    public long layers(int id) {
        return inUse ? words[WORDS * id] : DEFAULT_LAYERS;
    }

    /** Returns the mask. */
    public long mask(int id) {
        return inUse ? words[WORDS * id + 1] : DEFAULT_MASK;
    }

    /** Returns whether a collider is on one of some layers. */
    public boolean isOn(int id, long bits) {
        return (layers(id) & bits) != 0;
    }

    /** Returns whether each one's mask has a layer of the other. */
    public boolean agree(int a, int b) {
        return !inUse || ((layers(a) & mask(b)) != 0 && (layers(b) & mask(a)) != 0);
    }
}
