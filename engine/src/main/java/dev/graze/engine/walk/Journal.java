package dev.graze.engine.walk;

import dev.graze.engine.move.Moves;
import dev.graze.engine.store.Placements;
import dev.graze.internal.Pool;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The walkers that one call concerns, as they were before it. If a game's filter throws, they can all be put back. A
 * call ends with {@link #close}.
 */
final class Journal {
    /** One walker. Mutable. */
    static final class Entry {
        private final Footing footing = new Footing();
        private int id;
        private double x;
        private double y;
        private boolean hasMoved;

        /** Whether a walk has given it its one turn to push, be pushed or ride. */
        boolean hasHadTurn;

        /** Whether a platform has carried it. */
        boolean wasCarried;
    }

    private final Placements at;
    private final Moves<?> moves;
    private final Walkers<?> walkers;
    private final Pool<Entry> entries = new Pool<>(Entry::new);
    private @Nullable Entry[] byId = {};

    Journal(Placements at, Moves<?> moves, Walkers<?> walkers) {
        this.at = at;
        this.moves = moves;
        this.walkers = walkers;
    }

    /** Returns a walker's entry. The first call makes it, and must come before the walker is changed. */
    Entry of(WorldWalker<?> walker) {
        int id = walker.id;
        if (id >= byId.length) byId = Arrays.copyOf(byId, 2 * id + 1);
        Entry entry = byId[id];
        if (entry != null) return entry;
        entry = entries.add();
        byId[id] = entry;
        entry.id = id;
        entry.x = at.x(id);
        entry.y = at.y(id);
        entry.footing.set(walker.footing);
        entry.hasMoved = false;
        entry.hasHadTurn = false;
        entry.wasCarried = false;
        return entry;
    }

    boolean hasHadTurn(int id) {
        Entry entry = id < byId.length ? byId[id] : null;
        return entry != null && entry.hasHadTurn;
    }

    /** Puts a walker at a position, or refuses one past the limit. */
    void place(WorldWalker<?> walker, double x, double y) {
        moves.poses().requireAllowed(walker.id, "x", x, "y", y);
        of(walker).hasMoved = true;
        moves.place(walker.id, x, y);
    }

    /** Ends a call. If it is done, the sweeps of those it has moved restart, and if not, all is as before. */
    void close(boolean isDone) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            byId[entry.id] = null;
            if (!isDone) {
                moves.place(entry.id, entry.x, entry.y);
                walkers.get(entry.id).footing.set(entry.footing);
            } else if (entry.hasMoved) {
                at.restartSweep(entry.id);
            }
        }
        entries.truncate(0);
    }
}
