package dev.graze.engine.store;

import dev.graze.api.Side;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import dev.graze.engine.state.SideNumbers;
import dev.graze.narrow.internal.Part;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What blocks whom in a move, and who gives way in a crowd. By id, {@code words} holds the layers that a collider
 * passes through, the {@linkplain SideNumbers number} of its one-way side, and the bits in which its weight differs
 * from 1. It reaches only as far as the highest id that has had a setting, and 0 stands for the default, so most worlds
 * pay nothing.
 */
public final class Solidity implements Paged<long[]> {
    private static final int WORDS = 3;
    private static final int PASSABLE = 0;
    private static final int ONE_WAY = 1;
    private static final int WEIGHT = 2;
    private static final long DEFAULT_WEIGHT = Double.doubleToLongBits(1);

    private final Pages<long[]> pages = new Pages<>(Pages.ID_SHIFT, this);
    private long[] words = {};

    Solidity() {}

    void reset(int id) {
        set(id, PASSABLE, 0);
        set(id, ONE_WAY, 0);
        set(id, WEIGHT, 0);
    }

    /** Returns the layers that block a collider's moves. */
    public long solidMask(int id) {
        return ~get(id, PASSABLE);
    }

    /** Sets the layers that block a collider's moves. */
    public void setSolidMask(int id, long bits) {
        set(id, PASSABLE, ~bits);
    }

    /** Returns the only side on which a collider blocks, or null for all. */
    public @Nullable Side oneWay(int id) {
        return SideNumbers.side((int) get(id, ONE_WAY));
    }

    /** Sets the only side on which a collider blocks, or null for all. */
    public void setOneWay(int id, @Nullable Side side) {
        set(id, ONE_WAY, SideNumbers.of(side));
    }

    /** Returns the only side on which a part blocks, which is its tile's or else its collider's, or null for all. */
    public @Nullable Side oneWay(Part part) {
        return part.oneWay != null ? part.oneWay : oneWay(part.owner);
    }

    /** Returns a collider's weight in a crowd. */
    public double weight(int id) {
        return Double.longBitsToDouble(get(id, WEIGHT) ^ DEFAULT_WEIGHT);
    }

    /** Sets a collider's weight in a crowd. */
    public void setWeight(int id, double weight) {
        set(id, WEIGHT, Double.doubleToLongBits(weight) ^ DEFAULT_WEIGHT);
    }

    long hash(long hash, int id) {
        return Hash.add(Hash.add(hash, get(id, PASSABLE)), get(id, ONE_WAY)) + get(id, WEIGHT);
    }

    void save(Pages.Table<long[]> table) {
        pages.save(table, words.length / WORDS);
    }

    void restore(Pages.Table<long[]> table) {
        pages.restore(table, words.length / WORDS);
    }

    @Override
    public long[] newPage() {
        return new long[WORDS * Pages.IDS];
    }

    @Override
    public void save(int first, int count, long[] page) {
        System.arraycopy(words, WORDS * first, page, 0, WORDS * count);
    }

    @Override
    public void restore(int first, int count, long[] page) {
        System.arraycopy(page, 0, words, WORDS * first, WORDS * count);
    }

    private long get(int id, int word) {
        return WORDS * id < words.length ? words[WORDS * id + word] : 0;
    }

    private void set(int id, int word, long value) {
        if (value == get(id, word)) return;
        if (WORDS * id >= words.length) words = Arrays.copyOf(words, WORDS * (2 * id + 1));
        words[WORDS * id + word] = value;
        pages.markDirty(id);
    }
}
