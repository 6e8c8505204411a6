package dev.graze.internal;

/** The words of an {@link IdSet} by position, for loops that threads share. The set must not change meanwhile. */
public final class WordList {
    private IdSet set = new IdSet();
    private int[] words = {};
    private int size;
    private int idCount;

    /** Makes an empty list. */
    public WordList() {}

    /** Takes the words of a set of ids below a number. */
    public void set(IdSet from, int idLimit) {
        if (words.length < IdSet.wordsFor(idLimit)) words = new int[IdSet.wordsFor(idLimit)];
        set = from;
        size = 0;
        idCount = from.size();
        for (int word = from.firstWord(); word != IdSet.END; word = from.nextWord(word)) words[size++] = word;
    }

    /** Returns the number of words. */
    public int size() {
        return size;
    }

    /** Returns the number of ids in them. */
    public int idCount() {
        return idCount;
    }

    /** Returns the word at a position. */
    public int word(int position) {
        return words[position];
    }

    /** Returns the bits of the word at a position. */
    public long bits(int position) {
        return set.bits(words[position]);
    }
}
