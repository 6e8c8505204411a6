package dev.graze.engine.query;

import dev.graze.api.Contact;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Manifold;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the contacts of one collider as a step would. */
final class ContactSearch<T extends @Nullable Object> {

    private final Space<T> space;
    private final Store<T> store;
    private final Selection<T> selection;
    private final Results<T> results;
    private final Nearby nearby;
    private final ContactFinder finder;
    private final Body own = new Body();
    private final Body other = new Body();
    private final Manifold manifold = new Manifold();

    ContactSearch(Space<T> space, Selection<T> selection, Results<T> results) {
        this.space = space;
        this.selection = selection;
        this.results = results;
        store = space.store();
        nearby = new Nearby(space.indexes());
        finder = new ContactFinder(space.settings().yAxis());
    }

    List<Contact<T>> find(int id) {
        int count =
                nearby.findRoughly(space.bodies().load(id, own), store.filters().mask(id));
        results.end();
        for (int i = 0; i < count; i++) {
            int otherId = nearby.id(i);
            if (store.mayPair(id, otherId) && selection.admits(otherId, selection.findsSensors)) {
                addIfMeeting(id, otherId);
            }
        }
        return results.allContacts();
    }

    /** It works in the default order and then swaps, so that ties fall as in a step. */
    private void addIfMeeting(int id, int otherId) {
        space.bodies().load(otherId, other);
        boolean isFirst = store.comesFirst(id, otherId);
        Body mover = isFirst ? own : other;
        Body obstacle = isFirst ? other : own;
        if (!finder.meet(mover, obstacle, selection.countsTouching(id) && selection.countsTouching(otherId))) return;
        if (!store.passesPairFilter(id, otherId) || !selection.passesFilter(otherId)) return;
        finder.collide(mover, obstacle, manifold);
        if (!isFirst) finder.swap(mover, obstacle, manifold);
        results.addContact()
                .set(
                        store.handle(id),
                        store.handle(otherId),
                        manifold,
                        space.settings().yAxis());
    }
}
