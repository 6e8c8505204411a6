package dev.graze.engine.walk;

import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.internal.Pool;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The walkers that one move of a platform concerns. If a game's filter throws, they can all be put back. */
final class Passengers {
    private final Placements at;
    private final Walkers<?> walkers;
    private final Pool<Passenger> list = new Pool<>(Passenger::new);
    private @Nullable Passenger[] byId = {};

    Passengers(Placements at, Walkers<?> walkers) {
        this.at = at;
        this.walkers = walkers;
    }

    void clear() {
        for (int i = 0; i < size(); i++) byId[get(i).id] = null;
        list.truncate(0);
    }

    int size() {
        return list.size();
    }

    Passenger get(int index) {
        return list.get(index);
    }

    @Nullable
    Passenger find(int id) {
        return id < byId.length ? byId[id] : null;
    }

    /** Returns a walker's entry. The first call makes it, with the signs of the platform's move for its lead. */
    Passenger of(WorldWalker<?> walker, double headingX, double headingY) {
        int id = walker.collider().id();
        Passenger passenger = find(id);
        if (passenger != null) return passenger;
        if (id >= byId.length) byId = Arrays.copyOf(byId, 2 * id + 1);
        passenger = list.add();
        byId[id] = passenger;
        passenger.id = id;
        passenger.x = at.x(id);
        passenger.y = at.y(id);
        passenger.footing.set(walker.footing);
        passenger.lead = (at.minX(id) + at.maxX(id)) / 2 * headingX + (at.minY(id) + at.maxY(id)) / 2 * headingY;
        passenger.isEnlisted = false;
        passenger.isWaiting = false;
        passenger.hasMoved = false;
        passenger.isCaught = false;
        return passenger;
    }

    WorldWalker<?> walker(Passenger passenger) {
        return Require.present("walker", walkers.find(passenger.id));
    }

    void sortLeadersFirst() {
        list.sort(0, size(), Passenger::leadersFirst);
    }

    void putBack() {
        for (int i = 0; i < size(); i++) {
            at.setPosition(get(i).id, get(i).x, get(i).y);
            walker(get(i)).footing.set(get(i).footing);
        }
    }
}
