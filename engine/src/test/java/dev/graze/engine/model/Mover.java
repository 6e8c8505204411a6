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

    private Mover(Mover mover, double recovery) {
        model = mover.model;
        body = mover.body;
        filter = mover.filter;
        others = mover.others;
        this.recovery = recovery;
    }

    /** Returns it among others that move too. One that it starts in may leave it just inside, to be put back. */
    Mover among(Predicate<Body> moves) {
        Way start = Way.at(body);
        boolean isInOne = solids(moves).stream().anyMatch(other -> start.gap(other) < -start.slack(other));
        return isInOne ? new Mover(this, Math.max(recovery, slop())) : this;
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

    /** Returns whether it starts inside something solid. */
    boolean isSunk() {
        Way start = Way.at(body);
        return solids(other -> true).stream().anyMatch(other -> start.gap(other) < -start.slack(other) / 16);
    }

    /** Returns the union of some of what is solid to it. */
    Union union(Predicate<Body> counts, Way way) {
        List<Body> solids = solids(counts);
        double slack = solids.stream()
                .filter(way::isNear)
                .mapToDouble(other -> slack(way, other))
                .max()
                .orElse(0);
        return new Union(body, solids, slack);
    }

    List<Body> solids(Predicate<Body> counts) {
        return others.stream()
                .filter(other -> other.oneWay == null && isBlockedBy(other) && counts.test(other))
                .map(Body::solidParts)
                .toList();
    }

    /**
     * Checks that the hits are in order, and each is on a collider with that response.
     *
     * @param leastRise how far the normal of a walker's floor points up
     */
    void checkHits(SeenMove move, Way asked, double leastRise) {
        SeenHit last = null;
        for (SeenHit hit : move.hits()) {
            Body other = model.bodies.get(hit.id());
            requireEqual(hit.response(), responseTo(other), "the response to a collider", other);
            boolean isOfPart = !hit.blocks() || !isSunk() || asked.standsAlone(other, solids(each -> true));
            boolean isFloor = hit.normalY() * model.compass.up() >= leastRise - 1e-6;
            hit.check(body, other, slack(asked, other), model.compass, isOfPart, isFloor);
            boolean follows =
                    last == null || last.time() < hit.time() || last.time() == hit.time() && last.id() <= hit.id();
            require(follows, "hits come in path order, ties by id", move, body);
            last = hit;
        }
    }

    /** Checks that at a position it is no deeper in the solid than it was: outside every part, if it started so. */
    void checkNoDeeper(double x, double y, Predicate<Body> counts, Tally tally) {
        Way start = Way.at(body);
        Way end = Way.at(body, x, y);
        Way way = start.by(x - body.x, y - body.y);
        boolean isDeeperInAPart = false;
        for (Body other : solids(counts)) {
            for (Way.Parts parts : end.nearParts(other)) {
                double least = Math.min(0, start.gap(other, parts)) - slack(way, other);
                boolean isDeeper = end.gap(other, parts) < least;
                require(!isDeeper || parts.other().radius == 0, "a move ends no deeper in a round part", end, other);
                isDeeperInAPart |= isDeeper;
            }
        }
        if (!isDeeperInAPart) return;
        require(isSunk(), "a move that starts outside the solid ends outside", end, solids(counts));
        Union union = union(other -> true, way);
        Union counted = union(counts, way);
        double before = union.depth(body.x, body.y);
        double allowed = 4 * union.margin;
        if (counted.depth(x, y) <= before + allowed
                || counted.distanceToFreePlace(x, y) <= union.distanceToFreePlace(body.x, body.y) + allowed) {
            return;
        }
        // Half buried among several things, a mover has ways out that cross, and going along one may close another.
        // A spike is buried at any depth, and each arm of a concave mover has a way of its own.
        require(
                before > 0.45 * union.leastWidth()
                        || !body.isConvex()
                        || body.outline.parts().get(0).hasAcuteCorner(),
                "a move ends no deeper in the solid",
                way,
                solids(way::isNear));
        tally.add(Tally.Kind.DEEPER_IN_A_TANGLE);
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
