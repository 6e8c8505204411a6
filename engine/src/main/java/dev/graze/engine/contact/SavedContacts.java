package dev.graze.engine.contact;

import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.internal.Room;
import org.jspecify.annotations.Nullable;

/**
 * A frame in a snapshot: its contacts, and the poses of those colliders in them that have changed since, which
 * {@code ids} lists. The others still are as the frame saw them, so a restore takes their poses from the store.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedContacts<T extends @Nullable Object> {
    private final PairList pairs = new PairList();
    private final Manifolds manifolds = new Manifolds();
    private final FormerSettings<T> formerSettings = new FormerSettings<>();
    private Poses poses = new Poses();
    private int[] ids = {};
    private int idCount;

    /** Takes the contacts of a frame. */
    public void save(Frame<T> frame) {
        pairs.set(frame.pairs());
        manifolds.setAll(frame.manifolds(), pairs.size());
        formerSettings.set(frame.formerSettings(), 0);
        IdSet changed = frame.store().changes().awake();
        idCount = changed.isEmpty() ? 0 : frame.involved().countAmong(changed);
        // Room is given back by the number of contacts, which is steadier than how many colliders have changed.
        if (ids.length <= idCount || Room.isFarTooLong(ids.length, 2 * pairs.size())) {
            poses = new Poses();
            ids = new int[Room.around(idCount)];
        }
        poses.reserve(ids.length, frame.poses().hasPoses());
        if (idCount > 0) frame.involved().listAmong(changed, ids);
        for (int i = 0; i < idCount; i++) poses.copy(i, frame.poses(), ids[i]);
    }

    /** Gives these contacts to a frame whose store has been restored, and wakes the colliders that had changed. */
    public void restore(Frame<T> frame) {
        Store<T> store = frame.store();
        frame.reset();
        frame.reserve();
        frame.poses().reserve(store.capacity(), poses.hasPoses());
        frame.pairs().addAll(pairs, 0, pairs.size());
        frame.manifolds().setAll(manifolds, pairs.size());
        frame.formerSettings().set(formerSettings, store.capacity());
        IdSet involved = frame.involved();
        for (int word = involved.firstWord(); word != IdSet.END; word = involved.nextWord(word)) {
            frame.poses().record(word, involved.bits(word), store.placements());
        }
        for (int i = 0; i < idCount; i++) {
            frame.poses().copy(ids[i], poses, i);
            store.changes().wake(ids[i]);
        }
    }
}
