package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import java.util.List;
import java.util.function.Predicate;

/** A body that is about to move, and the rules that every kind of move keeps, wherever it ends. */
final class Mover {
    private static final Response[] RESPONSES = Response.values();

    final Body body;

    /** The game's own responses, or null. */
    final MoveFilter<Integer> filter;

    /** All that pairs with it and is not ignored. */
    final List<Body> others;

    private final Model model;

    /** How far it may be put back because it starts only just inside something. */
    private final double recovery;

    Mover(Model model, Body body, MoveFilter<Integer> filter) {
        this.model = model;
        this.body = body;
        this.filter = filter;
        others = model.present(other -> responseTo(other) != Response.IGNORE);
        recovery = others.stream().anyMatch(this::isJustInside) ? 8 * mostSlop() : 0;
    }

    /** Returns a filter that gives each response to some colliders. */
    static MoveFilter<Integer> filter(int salt) {
        return (mover, other) -> RESPONSES[(mover.data() + 3 * other.data() + salt) % 7 % RESPONSES.length];
    }

    Response responseTo(Body other) {
        if (!body.pairsWith(other) || !model.passesFilter(body, other)) return Response.IGNORE;
        if (filter != null) return filter.response(body.handle, other.handle);
        return other.sensor || (other.layers & body.solidMask) == 0 ? Response.CROSS : Response.SLIDE;
    }

    boolean isBlockedBy(Body other) {
        Response response = responseTo(other);
        return response != Response.CROSS && response != Response.IGNORE;
    }

    boolean mayBePutBack() {
        return recovery > 0;
    }

    double slack(Way way, Body other) {
        return 2 * way.slack(other) + recovery;
    }

    /** Returns how far from a surface floats may have left it. */
    double slop() {
        return Math.min(mostSlop(), 2 * Math.ulp((float) Way.at(body).magnitude()));
    }

    /** Returns whether a way starts and stays outside all that could block it. */
    boolean isFree(Way way) {
        return others.stream().noneMatch(other -> isBlockedBy(other) && way.meets(other, false) != Verdict.NO);
    }

    /** Checks that the hits are in order, and each is on a collider with that response. */
    void checkHits(SeenMove move, Way asked) {
        SeenHit last = null;
        for (SeenHit hit : move.hits()) {
            Body other = model.bodies.get(hit.id());
            requireEqual(hit.response(), responseTo(other), "the response to a collider", other);
            hit.check(body, other, slack(asked, other), model.compass);
            boolean follows =
                    last == null || last.time() < hit.time() || last.time() == hit.time() && last.id() <= hit.id();
            require(follows, "hits come in path order, ties by id", move, body);
            last = hit;
        }
    }

    /** Checks that at a position it is no deeper in any solid part than it was. */
    void checkNoDeeper(double x, double y, Predicate<Body> counts) {
        Way start = Way.at(body);
        Way end = Way.at(body, x, y);
        for (Body other : others) {
            if (!end.isNear(other) || other.oneWay != null || !isBlockedBy(other) || !counts.test(other)) continue;
            for (Way.Parts parts : end.nearParts(other)) {
                double least = Math.min(0, start.gap(other, parts)) - slack(start.by(x - body.x, y - body.y), other);
                require(end.gap(other, parts) >= least, "a move ends no deeper in a solid", end, other, parts);
            }
        }
    }

    private boolean isJustInside(Body other) {
        Way start = Way.at(body);
        for (Way.Parts parts : start.nearParts(other)) {
            double depth = -start.gap(other, parts);
            if (depth > start.slack(other) / 16 && depth <= slop() + start.slack(other)) return true;
        }
        return false;
    }

    private double mostSlop() {
        return 0.01 * Math.min(body.maxX() - body.minX(), body.maxY() - body.minY());
    }
}
