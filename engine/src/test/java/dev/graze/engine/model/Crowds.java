package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Collider;
import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Moves crowds, and places colliders on free spots. */
final class Crowds {

    private static final int MOST_MEMBERS = 12;

    private final Game game;

    Crowds(Game game) {
        this.game = game;
    }

    void setWeight(Body body) {
        Body next = game.model.edit(body);
        next.weight = game.dice.pick(0.25, 1.0, 3.0, Double.POSITIVE_INFINITY);
        body.handle.setWeight(next.weight);
    }

    void move() {
        Map<Integer, Way> wishes = new LinkedHashMap<>();
        for (int tries = game.dice.below(MOST_MEMBERS); tries > 0; tries--) {
            Body body =
                    game.any(each -> each.canMove() && !each.isStatic && each.attachment == null && each.gait == null);
            if (body != null) wishes.put(body.id, Way.at(body).by(game.dice.displacement(), game.dice.displacement()));
        }
        game.world.moveCrowd(
                wishes.keySet().stream().mapToInt(id -> id).toArray(),
                wishes.values().stream().mapToDouble(Way::dx).toArray(),
                wishes.values().stream().mapToDouble(Way::dy).toArray(),
                wishes.size());
        for (Way wish : wishes.values()) check(wish, wishes.keySet());
        for (Way wish : wishes.values()) {
            Collider<Integer> handle = wish.body().handle;
            game.note(List.of(handle.x(), handle.y()));
            if (wish.body().enabled) game.model.edit(wish.body()).teleport(handle.x(), handle.y());
            game.audit.checkPosition(handle.id());
        }
    }

    private void check(Way wish, Set<Integer> members) {
        Body body = wish.body();
        if (!body.enabled) return;
        MoveFilter<Integer> pastMembers =
                (mover, other) -> members.contains(game.model.bodyOf(other).family())
                        ? Response.IGNORE
                        : Response.byDefault(mover, other);
        Mover mover = new Mover(game.model, body, pastMembers);
        double x = body.handle.x();
        double y = body.handle.y();
        mover.checkNoDeeper(x, y, other -> true, game.tally);
        boolean mayBePushed = members.stream().map(game.model.bodies::get).anyMatch(other -> pushes(other, body));
        if (mayBePushed) game.tally.add(Tally.Kind.CROWD_PUSH);
        if (mayBePushed || !mover.isFree(wish) || mover.mayBePutBack()) return;
        require(x == body.x + wish.dx() && y == body.y + wish.dy(), "what nothing holds back goes its whole way", wish);
    }

    private boolean pushes(Body other, Body body) {
        return body.pairsWith(other)
                && game.model.passesFilter(body, other)
                && !body.sensor
                && !other.sensor
                && (body.weight < Double.POSITIVE_INFINITY || other.weight == body.weight)
                && Way.at(body).meets(other, false) != Verdict.NO;
    }

    void placeNear(Body body) {
        if (!body.canMove()) return;
        Way wanted = Way.at(body, game.dice.place(), game.dice.place());
        double limit = game.dice.pick(0.0, 2.0, 50.0);
        if (game.families.isRefused(body, () -> game.world.placeNear(body.handle, wanted.x(), wanted.y(), limit))) {
            return;
        }
        Body asMover = body.copy();
        asMover.enabled = true;
        List<Body> solids = game.model.present(other -> blocks(other, asMover)).stream()
                .map(Body::solidParts)
                .toList();

        boolean isPlaced = game.world.placeNear(body.handle, wanted.x(), wanted.y(), limit);

        Way end = Way.at(body, body.handle.x(), body.handle.y());
        game.note(List.of(isPlaced, end.x(), end.y()));
        double distance = Math.hypot(end.x() - wanted.x(), end.y() - wanted.y());
        boolean wasFree = solids.stream().allMatch(other -> wanted.meets(other, false) == Verdict.NO);
        require(!wasFree || (isPlaced && distance == 0), "a free place is taken as it is", wanted, end);
        if (isPlaced) {
            require(distance <= limit + wanted.slack(body), "a place is within the distance", wanted, end);
            for (Body other : solids) require(end.gap(other) >= -2 * end.slack(other), "a place is free", end, other);
            for (Body member : game.model.familyOf(body)) {
                game.model.edit(member).teleport(member.handle.x(), member.handle.y());
            }
        }
        game.audit.checkPosition(body.id);
    }

    private boolean blocks(Body other, Body body) {
        return other.isActive()
                && other.family() != body.id
                && (body.mask & other.layers) != 0
                && (other.mask & body.layers) != 0
                && (body.solidMask & other.layers) != 0
                && !other.sensor
                && other.oneWay == null
                && game.model.passesFilter(body, other);
    }
}
