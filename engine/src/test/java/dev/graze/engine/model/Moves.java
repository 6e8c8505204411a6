package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.World;
import java.util.List;

/** Moves colliders and pushes them out, and checks the path that each move reports. */
final class Moves {
    private final Game game;

    Moves(Game game) {
        this.game = game;
    }

    void move(Body body) {
        if (!body.canMove()) return;
        Dice dice = game.dice;
        if (game.families.isRefused(body, () -> game.world.move(body.handle, 1, 1))) return;
        Mover mover = new Mover(game.model, body, dice.oneIn(3) ? Mover.filter(dice.below(7)) : null);
        Way asked = Way.at(body).by(dice.displacement(), dice.displacement());
        boolean isTrial = dice.oneIn(4);
        SeenMove seen = see(call(game.world, body.handle, asked, mover.filter, isTrial));
        game.note(seen);
        mover.checkHits(seen, asked, Double.POSITIVE_INFINITY);
        mover.checkNoDeeper(seen.x(), seen.y(), other -> true, game.tally);
        checkArrival(mover, asked, seen);
        checkPath(mover, asked, seen);
        if (dice.oneIn(8 + game.model.bodies.size())) {
            Rebuilt rebuilt = new Rebuilt(game);
            Move<Integer> again = call(rebuilt.world, rebuilt.twinOf(body), asked, mover.filter, !isTrial);
            requireEqual(seen, SeenMove.of(again, rebuilt::originalId), "a rebuilt world gives the same move", asked);
        }
        if (!isTrial) game.model.edit(body).teleport(seen.x(), seen.y());
        game.audit.checkPosition(body.id);
    }

    SeenMove see(Move<Integer> move) {
        return SeenMove.of(game.dice.oneIn(8) ? move.copy() : move, other -> game.model.bodyOf(other).id);
    }

    void pushOut(Body body) {
        if (!body.canMove()) return;
        if (game.families.isRefused(body, () -> game.world.pushOut(body.handle))) return;
        Mover mover = new Mover(game.model, body, null);
        boolean isFree = game.world.pushOut(body.handle);
        Way end = Way.at(body, body.handle.x(), body.handle.y());
        boolean hasMoved = end.x() != body.x || end.y() != body.y;
        game.note(List.of(isFree, end.x(), end.y()));
        require(isFree || !hasMoved, "what cannot be pushed out stays", body, end);
        require((isFree && !hasMoved) || !mover.isFree(Way.at(body)), "what is free stays, and is told so", body, end);
        for (Body other : mover.solids(each -> isFree)) {
            require(end.gap(other) >= -mover.slack(end, other), "what is pushed out is free", end, other);
        }
        if (hasMoved) game.tally.add(Tally.Kind.PUSH_OUT);
        if (isFree) game.model.edit(body).teleport(end.x(), end.y());
    }

    private static Move<Integer> call(
            World<Integer> world, Collider<Integer> collider, Way way, MoveFilter<Integer> filter, boolean isTrial) {
        if (filter == null) {
            return isTrial ? world.testMove(collider, way.dx(), way.dy()) : world.move(collider, way.dx(), way.dy());
        }
        return isTrial
                ? world.testMove(collider, way.dx(), way.dy(), filter)
                : world.move(collider, way.dx(), way.dy(), filter);
    }

    private void checkArrival(Mover mover, Way asked, SeenMove seen) {
        boolean isBlocked = seen.hits().stream().anyMatch(SeenHit::blocks);
        require(!isBlocked || !mover.isFree(asked), "a free way is not blocked", asked, seen);
        game.tally.add(isBlocked ? Tally.Kind.BLOCKED_MOVE : Tally.Kind.FREE_MOVE);
        if (isBlocked || mover.mayBePutBack()) return;
        boolean arrives = seen.x() == asked.x() + asked.dx()
                && seen.y() == asked.y() + asked.dy()
                && seen.deflectedDx() == asked.dx()
                && seen.deflectedDy() == asked.dy();
        require(arrives, "a move that nothing blocks arrives exactly", asked, seen);
    }

    /** A move turns only where something blocks it, so its path is known from its hits. */
    private void checkPath(Mover mover, Way asked, SeenMove seen) {
        Way from = Way.at(mover.body);
        double time = 0;
        for (SeenHit hit : seen.hits()) {
            if (!hit.blocks() || (hit.startedInside() && hit.time() == 0)) continue;
            checkStretch(mover, from.by(hit.x() - from.x(), hit.y() - from.y()), asked.upTo(hit.time() - time), seen);
            from = Way.at(mover.body, hit.x(), hit.y());
            time = hit.time();
        }
        checkStretch(mover, from.by(seen.x() - from.x(), seen.y() - from.y()), asked.upTo(1 - time), seen);
    }

    private void checkStretch(Mover mover, Way stretch, Way share, SeenMove seen) {
        double widest = mover.slack(share, mover.body) + mover.slack(stretch, mover.body);
        for (Body other : mover.others) {
            if (!stretch.isNear(other)) continue;
            double slack = mover.slack(stretch, other) + mover.slack(share, other);
            widest = Math.max(widest, slack);
            for (Way.Parts parts : stretch.nearParts(other)) {
                if (stretch.gap(other, parts) < -slack) checkEntered(mover, stretch, other, parts, seen);
            }
        }
        double excess = Math.hypot(stretch.dx(), stretch.dy()) - Math.hypot(share.dx(), share.dy());
        require(excess <= widest, "a move is never flung", stretch, share, seen);
    }

    private void checkEntered(Mover mover, Way stretch, Body other, Way.Parts parts, SeenMove seen) {
        boolean isOneWay = other.sideOf(parts.other()) != null;
        if (isOneWay && (mover.mayBePutBack() || !stretch.arrivesOnSide(other, parts, game.model.compass))) {
            return;
        }
        if (mover.isBlockedBy(other)) {
            boolean startedInside = Way.at(mover.body).gap(other, parts) < -stretch.slack(other) / 16;
            require(!isOneWay && mover.isSunk(), "nothing tunnels", stretch, other, parts, seen);
            if (startedInside) return;
            require(parts.other().radius == 0, "nothing tunnels through a round part", stretch, other, parts, seen);
            game.tally.add(Tally.Kind.JOINT_PASSED);
            boolean entersAnew = mover.union(each -> true, stretch).entersAnew(stretch);
            require(
                    !entersAnew,
                    "a sunk mover enters nothing but through a joint",
                    stretch,
                    other,
                    mover.solids(stretch::isNear),
                    seen);
            return;
        }
        Convex part = parts.other();
        long listed = seen.hits().stream()
                .filter(hit -> hit.id() == other.id && hit.column() == part.column && hit.row() == part.row)
                .count();
        require(listed == 1, "each crossed collider or tile is listed once", stretch, other, parts, seen);
        game.tally.add(Tally.Kind.CROSSING);
    }
}
