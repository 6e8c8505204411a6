package dev.graze.engine.contact;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import org.jspecify.annotations.Nullable;

/** The limit on a step's contacts. */
final class Crowding {
    private static final int LEAST_ROOM = 1024;
    private static final int GREATEST_LIMIT = 1 << 28;

    private final Store<?> store;
    private final Settings settings;
    private final Narrowing narrowing;

    Crowding(Space<?> space, Narrowing narrowing) {
        store = space.store();
        settings = space.settings();
        this.narrowing = narrowing;
    }

    static int roomFor(long pairs) {
        return (int) Math.min(2 * GREATEST_LIMIT, pairs) + LEAST_ROOM;
    }

    /** Returns how many candidates may gather before they are narrowed. */
    int room() {
        return roomFor(2L * limit());
    }

    /** Narrows a list, and returns whether it is then within the limit. */
    boolean admits(Pairs pairs, Frame<?> frame, @Nullable Frame<?> last) {
        narrowing.narrow(pairs, frame, last);
        return pairs.size() <= limit();
    }

    IllegalStateException refusal(Pairs pairs) {
        int id = busiestId(pairs);
        Placements at = store.placements();
        return new IllegalStateException("more than maxContacts (" + limit() + ") pairs touch; it is crowded around ("
                + at.x(id) + ", " + at.y(id) + "), where collider " + id + " is. Spread the colliders out, let masks"
                + " keep them from pairing, or raise maxContacts");
    }

    private int limit() {
        return (int) Math.min(GREATEST_LIMIT, settings.contactLimit(store.size()));
    }

    private int busiestId(Pairs pairs) {
        int[] counts = new int[store.idLimit()];
        for (int i = 0; i < pairs.size(); i++) {
            counts[Pairs.low(pairs.get(i))]++;
            counts[Pairs.high(pairs.get(i))]++;
        }
        int busiest = 0;
        for (int id = 1; id < counts.length; id++) {
            if (counts[id] > counts[busiest]) busiest = id;
        }
        return busiest;
    }
}
