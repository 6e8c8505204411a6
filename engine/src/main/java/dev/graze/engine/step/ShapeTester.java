package dev.graze.engine.step;

import dev.graze.api.internal.Tolerance;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Manifolds;
import dev.graze.engine.contact.Poses;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.ShapeKind;
import dev.graze.internal.PairList;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CastFinder;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Manifold;
import dev.graze.narrow.internal.PairTests;
import dev.graze.narrow.internal.Primitive;

/**
 * One thread's exact test of two colliders, of which at least one is no plain box.
 *
 * <p>With a swept collider, the obstacle is held where it is now and the mover is given the motion of both. So two that
 * cross meet only if they are at the crossing together.
 */
final class ShapeTester {
    private final Space<?> space;
    private final Placements at;
    private final ContactFinder contacts;
    private final CastFinder casts;
    private final Body mover = new Body();
    private final Body obstacle = new Body();
    private final Primitive one = new Primitive();
    private final Primitive other = new Primitive();
    private final Impact impact = new Impact();
    private final Manifold manifold = new Manifold();

    ShapeTester(Space<?> space) {
        this.space = space;
        at = space.store().placements();
        contacts = new ContactFinder(space.settings().yAxis());
        casts = new CastFinder(space.settings().yAxis(), null);
    }

    boolean touch(long key, Frame<?> now, boolean touchingCounts) {
        Poses poses = now.poses();
        int low = PairList.low(key);
        int high = PairList.high(key);
        int kinds = poses.kind(low) | poses.kind(high);
        if ((kinds & ShapeKind.TILES) != 0 && !space.bodies().mayHaveTileIn(now.b(key), poses.bounds(), now.a(key))) {
            return false;
        }
        if ((kinds & ShapeKind.COMPLEX) != 0) return touchComplex(now.a(key), now.b(key), poses, touchingCounts);
        double gap = PairTests.sureGap(one, other, Tolerance.at(poses.load(low, one) + poses.load(high, other)));
        if (!Double.isNaN(gap)) return gap < 0;
        return contacts.meet(poses.load(now.a(key), mover), poses.load(now.b(key), obstacle), touchingCounts);
    }

    private boolean touchComplex(int a, int b, Poses poses, boolean touchingCounts) {
        load(b, poses, obstacle);
        return hitsDuringSweep(a, b, touchingCounts) || contacts.meet(load(a, poses, mover), obstacle, touchingCounts);
    }

    /**
     * A box or a circle is loaded from the poses, so that the test sees the same bits as the contact's geometry will.
     * Other shapes come from the store, which has the same values.
     */
    private Body load(int id, Poses poses, Body body) {
        return (poses.kind(id) & ShapeKind.BEYOND_BOUNDS) == 0
                ? poses.load(id, body)
                : space.bodies().load(id, body);
    }

    /**
     * Stores the geometry of a contact with a swept collider, whose ids are in the default order, as each of the two
     * sees it.
     */
    void recordSwept(int a, int b, int contact, Frame<?> now) {
        Manifolds out = now.manifolds();
        boolean touchingCounts = space.settings().touchingCounts()
                && !space.store().isSensor(a)
                && !space.store().isSensor(b);
        load(b, now.poses(), obstacle);
        double time = Manifolds.NO_IMPACT;
        if (hitsDuringSweep(a, b, touchingCounts)) {
            time = impact.time;
            casts.toContact(impact, manifold);
            manifold.pointX -= at.sweptX(b) * (1 - time);
            manifold.pointY -= at.sweptY(b) * (1 - time);
            mover.moveTo(impact.x, impact.y);
        } else {
            contacts.collide(load(a, now.poses(), mover), obstacle, manifold);
        }
        out.set(contact, false, manifold, time);
        contacts.swap(mover, obstacle, manifold);
        out.set(contact, true, manifold, time);
    }

    /**
     * Returns whether two have met during their sweeps, and if so fills the impact. Two that touch at the start must
     * enter each other to meet, and two that overlap there do not meet.
     */
    private boolean hitsDuringSweep(int a, int b, boolean touchingCounts) {
        double dx = at.sweptX(a) - at.sweptX(b);
        double dy = at.sweptY(a) - at.sweptY(b);
        if (dx == 0 && dy == 0) return false;
        casts.aim(at.loadShape(a, at.x(a) - dx, at.y(a) - dy, mover), dx, dy, touchingCounts);
        if (!casts.cast(obstacle, null, 1, impact)) return false;
        if (!contacts.meet(mover, obstacle, touchingCounts)) return true;
        if (!touchingCounts || contacts.meet(mover, obstacle, false)) return false;
        casts.aim(mover, dx, dy, false);
        return casts.cast(obstacle, null, 1, impact);
    }
}
