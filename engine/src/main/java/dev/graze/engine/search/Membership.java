package dev.graze.engine.search;

import dev.graze.engine.store.Population;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import java.util.Arrays;

/**
 * The movers that the last crowd consisted of, with their children: a bit for each id, in words like an {@link
 * IdSet}'s.
 */
public final class Membership {

    private final Store<?> store;
    private long[] words = {};
    private long layersOfOthers = -1;

    /** Makes the membership of no crowd. */
    public Membership(Store<?> store) {
        this.store = store;
    }

    /**
     * Takes the members of the next crowd, in a set with room for all ids. It tells the indexes who has come or gone.
     */
    public void set(IdSet members) {
        if (words.length < IdSet.wordsFor(store.capacity())) {
            words = Arrays.copyOf(words, IdSet.wordsFor(store.capacity()));
        }
        Population movers = store.movers();
        long layers = 0;
        for (int word = 0; word < IdSet.wordsFor(store.idLimit()); word++) {
            long bits = members.bits(word);
            if (bits != words[word]) store.changes().reindex(word, bits ^ words[word]);
            words[word] = bits;
            if ((movers.bits(word) & ~bits) == 0) continue;
            for (long rest = movers.layers() & ~layers; rest != 0; rest &= rest - 1) {
                if ((movers.bits(word, Long.numberOfTrailingZeros(rest)) & ~bits) != 0) {
                    layers |= Long.lowestOneBit(rest);
                }
            }
        }
        if (layers != layersOfOthers) store.changes().reindex(0, 0);
        layersOfOthers = layers;
    }

    long bits(int word) {
        return word < words.length ? words[word] : 0;
    }

    /** Returns the layers that all other movers were on. */
    long layersOfOthers() {
        return layersOfOthers;
    }
}
