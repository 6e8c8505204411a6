package dev.graze.engine.store;

import dev.graze.internal.IdSet;

/**
 * Which colliders have changed, in one set for each reader. A reader clears its own set once it has caught up.
 *
 * <p>A move is noted in a single set, since games make thousands in a frame. That set is passed on to the readers, 64
 * ids at a time, when one of them asks.
 */
public final class Changes {
    private final Population statics;
    private final IdSet recentlyMoved = new IdSet();
    private final IdSet awake = new IdSet();
    private final IdSet withInvalidPairs = new IdSet();
    private final IdSet movedSinceIndexing = new IdSet();
    private final IdSet reclassified = new IdSet();
    private final IdSet movedSinceSnapshot = new IdSet();
    private long version;
    private long classificationVersion;

    Changes(Population statics) {
        this.statics = statics;
    }

    void reserve(int capacity) {
        recentlyMoved.reserve(capacity);
        awake.reserve(capacity);
        withInvalidPairs.reserve(capacity);
        movedSinceIndexing.reserve(capacity);
        reclassified.reserve(capacity);
        movedSinceSnapshot.reserve(capacity);
    }

    /** Notes that a collider's position or shape has changed. */
    void moved(int id) {
        recentlyMoved.add(id);
        version++;
    }

    /** Notes that the positions of some colliders have changed. */
    public void moved(IdSet ids) {
        recentlyMoved.addAll(ids);
        version++;
    }

    /** Makes the next step test a collider's pairs again, though it has not moved. */
    public void wake(int id) {
        awake.add(id);
    }

    /** Notes that what a collider may pair with has changed, even if it has not moved. */
    void invalidatePairs(int id) {
        awake.add(id);
        withInvalidPairs.add(id);
    }

    /** Notes that a collider has joined or left the statics, the movers or a layer, and so belongs in other indexes. */
    void reclassify(int id) {
        invalidatePairs(id);
        reclassified.add(id);
        version++;
        classificationVersion++;
    }

    /** Notes that some ids of a word belong in other indexes than before, though they pair as they did. */
    public void reindex(int word, long bits) {
        reclassified.addWord(word, bits);
        version++;
        classificationVersion++;
    }

    /** Returns a number that changes whenever a collider joins or leaves the statics, the movers or a layer. */
    public long classificationVersion() {
        return classificationVersion;
    }

    /** Returns a number that changes whenever the indexes have something to catch up on. */
    public long version() {
        return version;
    }

    /** For the step: the colliders whose contacts may differ from the last step's. All others <em>sleep</em>. */
    public IdSet awake() {
        return passOnMoves(awake);
    }

    /** For the step: the awake colliders whose cached pairs cannot be trusted, such as new ones and moved statics. */
    public IdSet withInvalidPairs() {
        return passOnMoves(withInvalidPairs);
    }

    /** For the indexes: the colliders with new bounds. */
    public IdSet movedSinceIndexing() {
        return passOnMoves(movedSinceIndexing);
    }

    /** For the indexes: the colliders that may belong in other indexes than before. */
    public IdSet reclassified() {
        return reclassified;
    }

    /** For snapshots: the colliders whose position may differ from their saved page. */
    IdSet movedSinceSnapshot() {
        return passOnMoves(movedSinceSnapshot);
    }

    private IdSet passOnMoves(IdSet wanted) {
        for (int word = recentlyMoved.firstWord(); word != IdSet.END; word = recentlyMoved.nextWord(word)) {
            long bits = recentlyMoved.bits(word);
            awake.addWord(word, bits);
            withInvalidPairs.addWord(word, bits & statics.bits(word));
            movedSinceIndexing.addWord(word, bits);
            movedSinceSnapshot.addWord(word, bits);
        }
        recentlyMoved.clear();
        return wanted;
    }
}
