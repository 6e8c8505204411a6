package dev.graze.engine.walk;

import dev.graze.engine.attach.Families;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The walkers that stand on one that carries its riders, and those that stand on them. The carrier first moves as if
 * they were not there. If one of them then cannot make room, it moves again with them in its way, so none is crushed.
 */
final class Riders implements Exclusion {
    /** A move of the carrier that can be made twice. */
    interface CarrierMove {
        void run(WorldWalker<?> carrier, @Nullable Exclusion exclusion);
    }

    /** The carrier or a rider. Mutable. */
    private static final class Seat {
        int id;

        /** The index of the one that bears it, which is lower than its own. */
        int bearer;

        double x;
        double y;
    }

    /** Riders that are side by side may block each other, so each goes more than once. */
    private static final int ROUNDS = 2;

    private final Space<?> space;
    private final Placements at;
    private final Families<?> families;
    private final Solver<?> solver;
    private final Walkers<?> walkers;
    private final Journal journal;
    private final Nearby nearby;
    private final Pool<Seat> seats = new Pool<>(Seat::new);
    private final BitSet seated = new BitSet(0);
    private final Footing footing = new Footing();
    private final SlideRule slide = new SlideRule();
    private final Landing ground = new Landing();
    private final Body area = new Body();
    private final Exclusion allOthers = new AllOthers();
    private final Overlapped overlapped = new Overlapped();

    Riders(Space<?> space, Moves<?> moves, Walkers<?> walkers) {
        this.space = space;
        this.walkers = walkers;
        at = space.store().placements();
        families = moves.poses().families();
        solver = moves.solver();
        journal = walkers.journal;
        nearby = new Nearby(space.indexes());
    }

    /** Finds a walker's riders, if it carries any. */
    void gather(WorldWalker<?> carrier) {
        for (int i = 0; i < seats.size(); i++) seated.clear(seats.get(i).id);
        seats.truncate(0);
        seat(carrier, 0);
        if (!carrier.settings.carriesRiders) return;
        for (int i = 0; i < seats.size(); i++) {
            int bearer = seats.get(i).id;
            for (int m = 0; m <= families.childCount(bearer); m++) gatherOn(families.member(bearer, m), i);
        }
    }

    /** Moves the walker whose riders have been gathered, and takes them along. */
    void carry(WorldWalker<?> carrier, CarrierMove move) {
        if (seats.size() == 1) {
            move.run(carrier, null);
            return;
        }
        footing.set(carrier.footing);
        move.run(carrier, this);
        if (!hasCarrierMoved()) return;
        for (int i = 1; i < seats.size(); i++) follow(i, this);
        if (isAnyHeldDown() || doAnyOverlap()) carryStrictly(carrier, move);
        if (!hasCarrierMoved()) return;
        for (int i = 1; i < seats.size(); i++) {
            int bearer = seats.get(i).bearer;
            walkers.bearers.noteRide(walker(i), seats.get(bearer).id, dx(bearer), dy(bearer));
        }
    }

    /** Leaves out the carrier and its riders. */
    @Override
    public boolean excludesCollider(int id) {
        return seated.get(space.store().groups().of(id));
    }

    private void gatherOn(int member, int bearer) {
        int parent = seats.get(bearer).id;
        space.bodies().load(member, area);
        area.setAround(area, 4 * Math.ulp((float) area.magnitude));
        for (int i = 0, count = nearby.find(area, space.store().filters().mask(member), parent); i < count; i++) {
            WorldWalker<?> walker = walkers.find(nearby.id(i));
            if (walker == null || journal.of(walker).hasHadTurn) continue;
            if (walkers.bearers.rides(walker, parent, ground)) seat(walker, bearer);
        }
    }

    private void seat(WorldWalker<?> walker, int bearer) {
        journal.of(walker).hasHadTurn = true;
        seated.set(walker.id);
        Seat seat = seats.add();
        seat.id = walker.id;
        seat.bearer = bearer;
        seat.x = at.x(walker.id);
        seat.y = at.y(walker.id);
    }

    /** The riders rise as far as they can, from the top down. Then the carrier goes, and they follow. */
    private void carryStrictly(WorldWalker<?> carrier, CarrierMove move) {
        WalkerSettings axes = carrier.settings;
        double rise = axes.up(dx(0), dy(0));
        startOver(carrier);
        for (int i = seats.size() - 1; i > 0 && rise > 0; i--) slide(i, axes.x(0, rise), axes.y(0, rise), null);
        move.run(carrier, null);
        if (rise > 0 && !hasCarrierMoved()) {
            // Riders that rose for nothing may not find their way back, and the carrier's hits must be where they stay.
            startOver(carrier);
            move.run(carrier, null);
        }
        for (int round = 0; round < ROUNDS && hasCarrierMoved(); round++) {
            for (int i = 1; i < seats.size(); i++) follow(i, overlapped.by(seats.get(i).id));
        }
    }

    private boolean hasCarrierMoved() {
        return dx(0) != 0 || dy(0) != 0;
    }

    private void startOver(WorldWalker<?> carrier) {
        for (int i = 0; i < seats.size(); i++) journal.place(walker(i), seats.get(i).x, seats.get(i).y);
        carrier.footing.set(footing);
    }

    /** Takes a rider as far from where it was as its bearer has gone. */
    private void follow(int index, @Nullable Exclusion exclusion) {
        int bearer = seats.get(index).bearer;
        slide(index, dx(bearer) - dx(index), dy(bearer) - dy(index), exclusion);
    }

    private void slide(int index, double dx, double dy, @Nullable Exclusion exclusion) {
        walker(index).startPassive(exclusion);
        slide.start(dx, dy);
        solver.travel(slide, 0, 1);
        journal.place(walker(index), solver.body().x, solver.body().y);
    }

    /** A fast carrier could pass right through a rider that has not risen with it. */
    private boolean isAnyHeldDown() {
        for (int i = 1; i < seats.size(); i++) {
            int bearer = seats.get(i).bearer;
            if (walker(i).settings.up(dx(bearer) - dx(i), dy(bearer) - dy(i)) > Legs.touch(solver)) return true;
        }
        return false;
    }

    private boolean doAnyOverlap() {
        for (int i = 0; i < seats.size(); i++) {
            walker(i).startPassive(allOthers);
            if (solver.findOverlap() >= 0) return true;
        }
        return false;
    }

    private WorldWalker<?> walker(int index) {
        return walkers.get(seats.get(index).id);
    }

    private double dx(int index) {
        return at.x(seats.get(index).id) - seats.get(index).x;
    }

    private double dy(int index) {
        return at.y(seats.get(index).id) - seats.get(index).y;
    }

    /**
     * Leaves out those of the group that a rider is in, as it is once a carrier has risen through a one-way rider. They
     * would hide a roof that they touch, as a joint.
     */
    private final class Overlapped implements Exclusion {
        private int rider;

        Overlapped by(int id) {
            rider = id;
            return this;
        }

        @Override
        public boolean excludesCollider(int id) {
            return Riders.this.excludesCollider(id) && walkers.overlaps.isIn(rider, id);
        }
    }

    private final class AllOthers implements Exclusion {
        @Override
        public boolean excludesCollider(int id) {
            return !Riders.this.excludesCollider(id);
        }
    }
}
