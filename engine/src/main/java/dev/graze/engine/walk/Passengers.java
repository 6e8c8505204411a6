package dev.graze.engine.walk;

import dev.graze.engine.search.Bodies;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The walkers that one step of a platform concerns. */
final class Passengers {
    private final Bodies bodies;
    private final Journal journal;
    private final Motion motion;
    private final Pool<Passenger> list = new Pool<>(Passenger::new);
    private final Body body = new Body();
    private @Nullable Passenger[] byId = {};

    /** The direction of the step, made level, upright or diagonal in the axes of the first passenger. */
    private double headingX;

    private double headingY;

    /** Takes the platform's motion, which its owner keeps up to date. */
    Passengers(Bodies bodies, Journal journal, Motion motion) {
        this.bodies = bodies;
        this.journal = journal;
        this.motion = motion;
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

    /** Returns a walker's entry. The first call makes it. */
    Passenger of(WorldWalker<?> walker) {
        int id = walker.id;
        Passenger passenger = find(id);
        if (passenger != null) return passenger;
        boolean wasCarried = journal.of(walker).wasCarried;
        bodies.load(id, body);
        if (size() == 0) setHeading(walker.settings);
        if (id >= byId.length) byId = Arrays.copyOf(byId, 2 * id + 1);
        passenger = list.add();
        byId[id] = passenger;
        passenger.id = id;
        passenger.x = body.x;
        passenger.y = body.y;
        passenger.lead = walker.settings.centreX(body) * headingX + walker.settings.centreY(body) * headingY;
        passenger.carriedX = wasCarried ? walker.footing.carriedX : 0;
        passenger.carriedY = wasCarried ? walker.footing.carriedY : 0;
        passenger.isEnlisted = false;
        passenger.isWaiting = false;
        passenger.hasMoved = false;
        passenger.isCaught = false;
        passenger.wasClear = false;
        return passenger;
    }

    void sortLeadersFirst() {
        list.sort(0, size(), Passenger::leadersFirst);
    }

    private void setHeading(WalkerSettings axes) {
        double dx = motion.dxAt(axes.centreX(body), axes.centreY(body));
        double dy = motion.dyAt(axes.centreX(body), axes.centreY(body));
        double run = Math.signum(axes.run(dx, dy));
        double rise = Math.signum(axes.rise(dx, dy));
        headingX = axes.x(run, rise);
        headingY = axes.y(run, rise);
    }
}
