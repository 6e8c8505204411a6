package dev.graze.engine.contact;

import dev.graze.internal.PairList;
import dev.graze.internal.Room;
import org.jspecify.annotations.Nullable;

/**
 * A frame in a snapshot: its contacts, and the poses of the colliders in them, which {@code ids} lists.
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
        int count = frame.involved().size();
        if (!Room.suits(ids.length, count)) {
            poses = new Poses();
            ids = new int[Room.around(count)];
        }
        poses.reserve(ids.length, frame.poses().hasPoses());
        idCount = frame.involved().list(ids);
        for (int i = 0; i < idCount; i++) poses.copy(i, frame.poses(), ids[i]);
    }

    /** Gives a frame these contacts. It is then wrong about where their colliders are now, so those are woken. */
    public void restore(Frame<T> frame) {
        frame.reset();
        frame.reserve();
        frame.poses().reserve(frame.store().capacity(), poses.hasPoses());
        frame.pairs().addAll(pairs, 0, pairs.size());
        frame.manifolds().setAll(manifolds, pairs.size());
        frame.formerSettings().set(formerSettings, frame.store().capacity());
        for (int i = 0; i < idCount; i++) {
            frame.poses().copy(ids[i], poses, i);
            frame.store().changes().wake(ids[i]);
        }
    }
}
