package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Tile;
import dev.graze.api.YAxis;
import dev.graze.engine.contact.ContactCopy;
import dev.graze.engine.search.HitRecord;
import dev.graze.engine.search.TileRecord;
import dev.graze.internal.Pool;
import dev.graze.internal.ResultList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query's one valid result. Starting the next ends it, whatever its kind, so that it keeps no collider alive. Between
 * searches, the records beyond a pool's size refer to none.
 */
final class Results<T extends @Nullable Object> {
    private final ResultList<Collider<T>> colliders = new ResultList<>();
    private final ResultList<Hit<T>> hitList = new ResultList<>();
    private final ResultList<Tile<T>> tileList = new ResultList<>();
    private final Pool<HitRecord<T>> hits;
    private final Pool<TileRecord<T>> tiles = new Pool<>(TileRecord::new);

    private final ResultList<Contact<T>> contactList = new ResultList<>();
    private final Pool<ContactCopy<T>> contacts = new Pool<>(ContactCopy::new);
    private boolean isFirstHitStale;

    Results(YAxis axis) {
        hits = new Pool<>(() -> new HitRecord<>(axis));
    }

    ResultList<Collider<T>> startColliders() {
        end();
        colliders.reset();
        return colliders;
    }

    /**
     * The first record keeps its collider until the search has ended: the next hit is mostly on the same one, which
     * spares the garbage collector's write barrier.
     */
    Pool<HitRecord<T>> startHits() {
        endAllBut(Math.min(1, hits.size()));
        isFirstHitStale = hits.size() > 0;
        hits.truncate(0);
        return hits;
    }

    ContactCopy<T> addContact() {
        return contacts.add();
    }

    List<Contact<T>> allContacts() {
        return list(contacts, contactList);
    }

    HitRecord<T> addHit() {
        return hits.add();
    }

    TileRecord<T> addTile() {
        return tiles.add();
    }

    @Nullable
    Hit<T> firstHit() {
        keepHits(Math.min(1, hits.size()));
        return hits.size() == 0 ? null : hits.get(0);
    }

    /** Leaves one of each run of hits with the same collider, which an index may have visited more than once. */
    void dropRepeatedHits() {
        int kept = Math.min(1, hits.size());
        for (int i = 1; i < hits.size(); i++) {
            if (hits.get(i).other().id() != hits.get(kept - 1).other().id()) hits.swap(kept++, i);
        }
        keepHits(kept);
    }

    List<Hit<T>> allHits() {
        keepHits(hits.size());
        return list(hits, hitList);
    }

    List<Tile<T>> allTiles() {
        return list(tiles, tileList);
    }

    void end() {
        endAllBut(0);
    }

    private void endAllBut(int keptHits) {
        colliders.expire();
        hitList.expire();
        tileList.expire();
        keepHits(keptHits);
        for (int i = 0; i < tiles.size(); i++) tiles.get(i).clear();
        tiles.truncate(0);
        contactList.expire();
        for (int i = 0; i < contacts.size(); i++) contacts.get(i).clear();
        contacts.truncate(0);
    }

    private void keepHits(int count) {
        if (isFirstHitStale && hits.size() == 0) hits.get(0).clear();
        isFirstHitStale = false;
        for (int i = count; i < hits.size(); i++) hits.get(i).clear();
        hits.truncate(count);
    }

    private static <E> List<E> list(Pool<? extends E> pool, ResultList<E> list) {
        list.reset();
        for (int i = 0; i < pool.size(); i++) list.append(pool.get(i));
        return list;
    }
}
