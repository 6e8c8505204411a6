package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Contact;

/** Two bodies at the moment of a step, in the default order, and whether they touch. */
final class Pair {
    private static final int ABOVE_ALL_IDS = 40_009;

    final Body a;
    final Body b;
    final Verdict touches;

    private final Compass compass;
    private final boolean touchingCounts;
    private final Way way;
    private final boolean startsApart;
    private final Verdict impact;

    /** What a world first gave, in the default order and swapped. It must give the same ever after. */
    private final SeenContact[] seen = new SeenContact[2];

    Pair(Body a, Body b, Model model) {
        this.a = a;
        this.b = b;
        compass = model.compass;
        touchingCounts = model.touchingCounts && !a.sensor && !b.sensor;
        double dx = a.sweptX() - b.sweptX();
        double dy = a.sweptY() - b.sweptY();
        way = new Way(a, a.x - dx, a.y - dy, dx, dy);
        Verdict touchesAtEnd = Way.at(a).meets(b, touchingCounts);
        boolean isStill = dx == 0 && dy == 0;
        startsApart = !isStill && way.placeAt(0).isApartFrom(b);
        Verdict touchedAtStart = isStill ? Verdict.YES : way.placeAt(0).meets(b, touchingCounts);
        Verdict entersFromTouch = isStill
                ? Verdict.NO
                : way.meets(b, false).and(way.placeAt(0).meets(b, false).not());
        impact = isStill
                ? Verdict.NO
                : way.meets(b, touchingCounts).and(touchedAtStart.not()).or(entersFromTouch);
        touches = touchesAtEnd.or(impact);
    }

    /** Returns a number that sorts pairs by (lower id, higher id). */
    static int key(int id, int otherId) {
        return Math.min(id, otherId) * ABOVE_ALL_IDS + Math.max(id, otherId);
    }

    int key() {
        return key(a.id, b.id);
    }

    boolean has(int id) {
        return a.id == id || b.id == id;
    }

    /** Returns whether it is the same contact as a pair of the same ids in an earlier step. */
    boolean continues(Pair earlier) {
        return a.life == earlier.a.life && b.life == earlier.b.life;
    }

    /** Returns whether a swept collider made it on its way. A world must have shown the contact. */
    boolean isImpact() {
        return time() < 1 || (touchingCounts && startsApart);
    }

    /** Returns whether a way ends so near the edge of the tolerance that its touch may also count as a plain one. */
    boolean isImpactInDoubt() {
        return impact == Verdict.EITHER && time() == 1;
    }

    SeenContact geometry() {
        return seen[0];
    }

    double time() {
        return geometry().time();
    }

    /** Checks that a world's contact is this pair, and returns its geometry. The default order must come first. */
    SeenContact check(Contact<Integer> contact, boolean swapped) {
        Body first = swapped ? b : a;
        Body second = swapped ? a : b;
        require(contact.a() == first.handle && contact.b() == second.handle, "who touches", contact, first, second);
        SeenContact now = SeenContact.of(contact);
        int order = swapped ? 1 : 0;
        if (seen[order] == null) {
            seen[order] = now;
            checkGeometry(now, first, second);
        }
        requireEqual(now, seen[order], "the geometry is that of the moment of detection", this);
        return now;
    }

    private void checkGeometry(SeenContact now, Body first, Body second) {
        double time = now.time();
        double slack = way.slack(b)
                + Way.at(a).slack(b)
                + Way.at(b).by(b.sweptX(), b.sweptY()).slack(a);
        require(time == time() && time >= 0 && time <= 1, "both orders have one time, from 0 to 1", now, this);
        require(impact.allows(isImpact()), "what a swept collider passes is an impact, and nothing else", now, this);
        require(!isImpact() || way.upTo(time).gap(b) >= -slack, "an impact is the first touch", now, this);
        now.check(at(first, time), at(second, time), slack, isImpact(), compass);
    }

    private static Body at(Body body, double time) {
        if (time == 1) return body;
        Body then = body.copy();
        then.place(body.x - body.sweptX() * (1 - time), body.y - body.sweptY() * (1 - time));
        return then;
    }

    @Override
    public String toString() {
        return "touching " + touches + ": " + a + "\n  and " + b;
    }
}
