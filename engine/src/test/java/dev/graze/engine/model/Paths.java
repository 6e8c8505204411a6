package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Response;
import java.util.List;
import java.util.function.Function;

/** Casts rays and shapes, and asks the model of every collider whether the path meets it. */
final class Paths {
    private final Game game;

    Paths(Game game) {
        this.game = game;
    }

    void checkRay(Selection selection, Query<Integer> query, Way way) {
        Function<Query<Integer>, List<Hit<Integer>>> all =
                each -> each.rayAll(way.x(), way.y(), way.x() + way.dx(), way.y() + way.dy());
        List<SeenHit> hits = see(all.apply(query));
        for (Body body : game.model.present(each -> way.isNear(each) && selection.admits(each, true))) {
            long count = hits.stream().filter(hit -> hit.id() == body.id).count();
            require(
                    count <= 1 && hits(way, body, true).allows(count == 1),
                    "a ray hits what it meets",
                    way,
                    body,
                    hits);
        }
        double length = Math.hypot(way.dx(), way.dy());
        for (int i = 0; i < hits.size(); i++) {
            Body body = checkHit(selection, way, hits.get(i));
            double lead = i == 0 ? 0 : (hits.get(i - 1).time() - hits.get(i).time()) * length;
            require(lead <= way.slack(body), "a ray's hits come by time", way, hits);
        }
        List<SeenHit> first = see(listOf(query.ray(way.x(), way.y(), way.x() + way.dx(), way.y() + way.dy())));
        requireEqual(first, hits.subList(0, Math.min(1, hits.size())), "ray gives the first of rayAll", way);
        compareWithRebuilt(selection, all, hits, way);
    }

    void checkCast(Selection selection, Query<Integer> query, Way way) {
        Function<Query<Integer>, List<Hit<Integer>>> cast =
                each -> listOf(each.cast(way.body().shape, way.x(), way.y(), way.dx(), way.dy()));
        List<SeenHit> hits = see(cast.apply(query));
        SeenHit hit = hits.isEmpty() ? null : hits.get(0);
        if (hit != null) {
            Body body = checkHit(selection, way, hit);
            boolean mayBeOnJoint = way.body().outline.hasThinPart() && !standsAlone(selection, way, body);
            require(
                    mayBeOnJoint || hits(way, body, false).allows(true),
                    "a cast hits only what it enters",
                    way,
                    body,
                    hit);
        }
        for (Body body : game.model.present(each -> way.isNear(each) && selection.admits(each, true))) {
            if (hits(way, body, false) != Verdict.YES) continue;
            boolean isFirst =
                    hit != null && (hit.time() == 0 || way.upTo(hit.time()).gap(body) >= -way.slack(body));
            require(isFirst || (hit != null && body.hasOneWayPart()), "a cast hits the first", way, body, hit);
        }
        compareWithRebuilt(selection, cast, hits, way);
        List<SeenHit> all = see(query.castAll(way.body().shape, way.x(), way.y(), way.dx(), way.dy()));
        requireEqual(hits, all.subList(0, Math.min(1, all.size())), "cast gives the first of castAll", way);
        for (Body body : game.model.present(each -> way.isNear(each) && selection.admits(each, true))) {
            long count = all.stream().filter(each -> each.id() == body.id).count();
            boolean isDue = !body.hasOneWayPart() && hits(way, body, false) == Verdict.YES;
            require(count <= 1 && (count == 1 || !isDue), "castAll hits what it enters, once", way, body, all);
        }
    }

    /**
     * Left in doubt: a ray that starts on an outline and stays out, and a cast's slanting arrival at a one-way
     * collider.
     */
    private Verdict hits(Way way, Body body, boolean isRay) {
        Verdict meets = way.meets(body, isRay);
        if (meets == Verdict.NO) return meets;
        if (isRay && body.hasOneWayPart()) {
            if (way.meets(body.solidParts(), true) != Verdict.NO) {
                return Verdict.EITHER.or(hits(way, body.solidParts(), true));
            }
            Verdict arrives = OneWayRays.hits(way, body, game.model.compass);
            if (arrives != Verdict.EITHER && way.dx() != 0 && way.dy() != 0) {
                game.tally.add(Tally.Kind.SLANTED_ONE_WAY_RAY);
            }
            return arrives;
        }
        Verdict entersClearly = Verdict.NO;
        for (Way.Parts parts : way.nearParts(body)) {
            if (body.sideOf(parts.other()) != null && !way.arrivesOnSide(body, parts, game.model.compass)) continue;
            entersClearly = entersClearly.or(way.judge(way.gap(body, parts), body, false));
        }
        boolean isClear = !body.hasOneWayPart() && (!isRay || way.placeAt(0).meets(body, true) == Verdict.NO);
        return isClear ? meets : Verdict.EITHER.or(entersClearly);
    }

    private Body checkHit(Selection selection, Way way, SeenHit hit) {
        Body body = game.model.bodies.get(hit.id());
        double slack = way.slack(body);
        Way place = way.placeAt(hit.time());
        require(selection.admits(body, true) && hit.response() == Response.STOP, "a hit is wanted", hit, selection);
        require(Math.hypot(hit.x() - place.x(), hit.y() - place.y()) <= slack, "a hit is on the path", way, hit);
        boolean isAlone = standsAlone(selection, way, body);
        boolean isThinCast = !way.body().outline.hasArea();
        hit.check(way.body(), body, slack, game.model.compass, isAlone || !(hit.startedInside() || isThinCast), false);
        if (!body.hasOneWayPart()) {
            Verdict startsInside = way.placeAt(0).meets(body, false);
            if (!isAlone && !way.body().outline.hasArea()) {
                startsInside = startsInside.or(way.placeAt(0).meets(body, true).and(Verdict.EITHER));
            }
            require(startsInside.allows(hit.startedInside()), "a start inside is told", way, body, hit);
            boolean isFirst =
                    hit.startedInside() ? hit.time() == 0 : way.upTo(hit.time()).gap(body) >= -slack;
            require(isFirst, "a hit is the first with its collider", way, body, hit);
        }
        game.tally.add(Tally.Kind.HIT);
        return body;
    }

    /** Returns whether two convex shapes meet with no other part near either, so that no joint can play a role. */
    private boolean standsAlone(Selection selection, Way way, Body body) {
        return way.standsAlone(body, game.model.present(each -> selection.admits(each, true)));
    }

    private void compareWithRebuilt(
            Selection selection, Function<Query<Integer>, List<Hit<Integer>>> search, List<SeenHit> hits, Way way) {
        if (!game.dice.oneIn(16 + game.model.bodies.size())) return;
        Rebuilt rebuilt = new Rebuilt(game);
        Query<Integer> query = selection.applyTo(rebuilt.world.newQuery(), null);
        List<Hit<Integer>> again = search.apply(query.filter(twin -> selection.admits(rebuilt.original(twin), true)));
        requireEqual(hits, SeenHit.allOf(again, rebuilt::originalId), "a rebuilt world gives the same hits", way);
    }

    private List<SeenHit> see(List<Hit<Integer>> hits) {
        List<SeenHit> seen = SeenHit.allOf(hits, other -> game.model.bodyOf(other).id);
        game.note(seen);
        return seen;
    }

    private static List<Hit<Integer>> listOf(Hit<Integer> hit) {
        return hit == null ? List.of() : List.of(hit.copy());
    }
}
