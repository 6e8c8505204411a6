package dev.graze.internal;

import java.util.Arrays;

/**
 * A set of ids whose every operation costs what it holds, not what it could hold. {@code words} has a bit for each id,
 * and {@code following} links the words that are not empty, in the order of their first use. Only {@link #reserve}
 * allocates, so noting a change can never run out of memory.
 */
public final class IdSet {
    /** Ends a loop over the ids or the words. */
    public static final int END = -1;
    /** An id's word is the id shifted right by this. */
    public static final int WORD_SHIFT = 6;

    private long[] words = {};
    private int[] following = {};
    private int head = END;
    private int tail = END;

    /** Makes a set with no room. */
    public IdSet() {}

    /** Returns how many words hold the ids below a number. */
    public static int wordsFor(int ids) {
        return (ids + Long.SIZE - 1) >> WORD_SHIFT;
    }

    /** Returns the lowest id among some bits of a word. */
    public static int lowest(int word, long bits) {
        return (word << WORD_SHIFT) + Long.numberOfTrailingZeros(bits);
    }

    /** Returns the id after the highest among some bits of a word. */
    public static int pastHighest(int word, long bits) {
        return ((word + 1) << WORD_SHIFT) - Long.numberOfLeadingZeros(bits);
    }

    /** Returns all bits from the lowest of some to the highest. */
    public static long withoutGaps(long bits) {
        return -1L >>> Long.numberOfLeadingZeros(bits) & -Long.lowestOneBit(bits);
    }

    /** Returns whether a word has so many ids that a loop over their whole range beats one over its bits. */
    public static boolean isDense(long bits) {
        return Long.bitCount(bits) > Long.SIZE / 2;
    }

    /** Makes room for the ids below a number. */
    public void reserve(int ids) {
        if (words.length >= wordsFor(ids)) return;
        following = Arrays.copyOf(following, wordsFor(ids));
        words = Arrays.copyOf(words, following.length);
    }

    /** Adds an id. */
    public void add(int id) {
        addWord(id >> WORD_SHIFT, 1L << id);
    }

    /** Adds the ids that some bits of a word stand for. */
    public void addWord(int word, long bits) {
        long old = words[word];
        words[word] = old | bits;
        if (old != 0 || bits == 0) return;
        following[word] = END;
        if (head == END) {
            head = word;
        } else {
            following[tail] = word;
        }
        tail = word;
    }

    /** Adds the ids of another set. */
    public void addAll(IdSet other) {
        for (int word = other.head; word != END; word = other.following[word]) addWord(word, other.words[word]);
    }

    /** Removes all ids. */
    public void clear() {
        for (; head != END; head = following[head]) words[head] = 0;
    }

    /** Returns whether it has no id. */
    public boolean isEmpty() {
        return head == END;
    }

    /** Returns whether it has an id, which may be beyond its room. */
    public boolean contains(int id) {
        return id >> WORD_SHIFT < words.length && oneIfContains(id) != 0;
    }

    /** Returns 1 if it has an id within its room, and else 0, for loops without a branch. */
    public int oneIfContains(int id) {
        return (int) (words[id >> WORD_SHIFT] >>> id) & 1;
    }

    /** Counts the ids. */
    public int size() {
        int size = 0;
        for (int word = head; word != END; word = following[word]) size += Long.bitCount(words[word]);
        return size;
    }

    /** Returns the first id, in no set order, or {@link #END}. */
    public int first() {
        return head == END ? END : lowest(head, words[head]);
    }

    /** Returns the id after one, or {@link #END}. */
    public int next(int id) {
        int word = id >> WORD_SHIFT;
        long rest = words[word] & (-2L << id);
        if (rest != 0) return lowest(word, rest);
        word = following[word];
        return word == END ? END : lowest(word, words[word]);
    }

    /** Returns the first word that has an id, or {@link #END}. */
    public int firstWord() {
        return head;
    }

    /** Returns the word after one, or {@link #END}. */
    public int nextWord(int word) {
        return following[word];
    }

    /** Returns the bits of a word. */
    public long bits(int word) {
        return words[word];
    }

    /** Counts the ids that it shares with a set of no less room. */
    public int countAmong(IdSet other) {
        int count = 0;
        for (int word = head; word != END; word = following[word]) {
            count += Long.bitCount(words[word] & other.words[word]);
        }
        return count;
    }

    /** Writes the ids that {@link #countAmong} counts to an array. */
    public void listAmong(IdSet other, int[] out) {
        int count = 0;
        for (int word = head; word != END; word = following[word]) {
            count = list(word, words[word] & other.words[word], out, count);
        }
    }

    /** Writes the ids among some bits of a word to an array from a position on, and returns where they end. */
    public static int list(int word, long bits, int[] out, int start) {
        int count = Long.bitCount(bits);
        long rest = bits;
        for (int i = 0; i < count; i++, rest &= rest - 1) out[start + i] = lowest(word, rest);
        return start + count;
    }
}
