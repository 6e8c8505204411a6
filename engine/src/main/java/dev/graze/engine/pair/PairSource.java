package dev.graze.engine.pair;

import dev.graze.internal.PairList;

/** A search for pairs that pauses whenever its caller has enough. */
interface PairSource {
    /**
     * Adds pairs that may pair by their flags and masks until a list has enough. Returns false if they run out first.
     */
    boolean addPairs(PairList out, int enough);
}
