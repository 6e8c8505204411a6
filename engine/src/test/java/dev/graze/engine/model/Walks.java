package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Shape;
import dev.graze.api.Walker;
import java.util.List;

/** Walks characters. Where a walk ends is the engine's to say, within the rules checked here. */
final class Walks {
    private final Game game;

    Walks(Game game) {
        this.game = game;
    }

    void walk(Body body) {
        Dice dice = game.dice;
        walk(
                body,
                dice.offset(dice.oneIn(8) ? 12 : 2),
                game.model.compass.up() * dice.pick(-0.5, -1.0, -3.0, 0.0, 2.0));
    }

    void walk(Body collider, double dx, double dy) {
        if (collider.isStatic || !collider.canMove()) return;
        Body body = withWalker(collider);
        Walker<Integer> walker = body.gait.walker();
        Mover mover = new Mover(game.model, body, game.dice.oneIn(6) ? Mover.filter(game.dice.below(7)) : null);
        Way asked = Way.at(body).by(dx, dy);
        SeenMove seen = game.moves.see(mover.filter == null ? walker.walk(dx, dy) : walker.walk(dx, dy, mover.filter));
        game.note(seen);
        mover.checkHits(seen, asked.by(reach(body, dx, dy), 0), Math.cos(walker.maxSlope()));
        mover.checkNoDeeper(seen.x(), seen.y(), other -> true, game.tally);
        checkArrival(mover, asked, seen);
        if (!mover.isSunk()) checkWalls(mover, asked, seen);
        checkFloor(mover, Way.at(body, seen.x(), seen.y()));
        Body next = game.model.edit(body);
        next.teleport(seen.x(), seen.y());
        noteFooting(next);
        game.audit.checkPosition(body.id);
    }

    /** Takes over what a walker says of its footing, into a body that is being edited. */
    void noteFooting(Body body) {
        Walker<Integer> walker = body.gait.walker();
        body.gait = body.gait.withCurrentFooting();
        int floor = walker.onFloor() ? walker.floor().id() : -1;
        game.note(List.of(body.gait.footing(), floor, walker.floorNormalX(), walker.floorNormalY(), walker.crushed()));
    }

    Body withWalker(Body body) {
        Walker<Integer> walker = game.world.newWalker(body.handle);
        if (body.gait != null) {
            require(walker == body.gait.walker(), "a collider has one walker", body);
            return body;
        }
        Body next = game.model.edit(body);
        next.gait = new Gait(walker, Gait.DEFAULTS, List.of(0, false, 0.0, 0.0));
        require(!walker.onFloor() && !walker.crushed(), "a new walker has no past", next);
        game.audit.check(next);
        return next;
    }

    void adjust() {
        Body body = game.any(each -> each.gait != null && each.canMove());
        if (body == null) return;
        Walker<Integer> walker = body.gait.walker();
        int choice = game.dice.below(7);
        double value = game.dice.pick(0.0, 0.5, 1.0);
        switch (choice) {
            case 0 -> walker.setMaxSlope(value);
            case 1 -> walker.setSnapDistance(value);
            case 2 -> walker.setStepHeight(value);
            case 3 -> walker.setCornerNudge(value);
            case 4 -> tryShape(body, game.dice.shape());
            default -> walker.dropThrough();
        }
        if (choice < Gait.DEFAULTS.size()) game.model.edit(body).gait = body.gait.withSetting(choice, value);
    }

    private void tryShape(Body body, Shape shape) {
        Body next = body.copy();
        next.reshape(shape, body.rotation);
        if (!next.canMove()) return;
        double x = body.x + (body.minX() - next.minX() + body.maxX() - next.maxX()) / 2;
        next.place(x, body.y + (game.model.compass.up() > 0 ? body.minY() - next.minY() : body.maxY() - next.maxY()));
        Mover mover = new Mover(game.model, next, null);
        Way place = Way.at(next);
        boolean fits = body.gait.walker().tryShape(shape);
        game.note(fits);
        double miss = Math.hypot(body.handle.x() - next.x, body.handle.y() - next.y);
        require(!fits || miss <= place.slack(body), "the feet stay in place", body, next, body.handle);
        boolean isClear = true;
        for (Body other : mover.others) {
            if (other.oneWay != null || !mover.isBlockedBy(other)) continue;
            double gap = place.gap(other);
            require(!fits || gap >= -mover.slop() - place.slack(other), "a shape that fits is free", next, other);
            isClear &= place.meets(other, false) == Verdict.NO;
        }
        require(fits || !isClear, "a shape that is free fits", next);
        if (fits) {
            Body changed = game.model.edit(body);
            changed.reshape(shape, body.rotation);
            changed.teleport(body.handle.x(), body.handle.y());
        }
        game.audit.check(game.model.bodies.get(body.id));
    }

    /** Returns a length beyond which no walk strays, with all its climbing, stepping and snapping. */
    private static double reach(Body body, double dx, double dy) {
        return 5 * Math.abs(dx) + 2 * Math.abs(dy) + 5;
    }

    /** A walker that has met nothing goes where it is told, unless it is pulled down to a floor. */
    private void checkArrival(Mover mover, Way asked, SeenMove seen) {
        double strayed = Math.hypot(seen.x() - asked.x(), seen.y() - asked.y());
        require(strayed <= reach(mover.body, asked.dx(), asked.dy()), "a walker is never flung", asked, seen);
        if (mover.mayBePutBack() || !mover.isFree(asked)) return;
        double fall = (asked.y() + asked.dy() - seen.y()) * game.model.compass.up();
        boolean snaps = fall > 0 && mover.body.gait.walker().onFloor();
        boolean isAsTold = seen.x() == asked.x() + asked.dx() && (fall == 0 || isSetFlush(mover, fall));
        require(isAsTold || snaps, "a walk that nothing blocks arrives exactly", asked, seen);
    }

    /** One that touches a floor within the tolerance is first put exactly on it. */
    private static boolean isSetFlush(Mover mover, double fall) {
        Way start = Way.at(mover.body);
        return mover.others.stream()
                .filter(other -> mover.isBlockedBy(other) && start.meets(other, true) != Verdict.NO)
                .anyMatch(other -> Math.abs(fall) <= start.slack(other));
    }

    /** A walk's path is not known, but none leads around a box that is longer than its reach. */
    private static void checkWalls(Mover mover, Way asked, SeenMove seen) {
        Body body = mover.body;
        double reach = reach(body, asked.dx(), asked.dy());
        double dx = seen.x() - body.x;
        double dy = seen.y() - body.y;
        for (Body wall : mover.others) {
            if (!wall.isBox() || wall.oneWay != null || !mover.isBlockedBy(wall)) continue;
            boolean isTall = wall.minY() < body.minY() - reach && wall.maxY() > body.maxY() + reach;
            boolean isWide = wall.minX() < body.minX() - reach && wall.maxX() > body.maxX() + reach;
            boolean hasPassed = (isTall && passes(body.minX(), body.maxX(), dx, wall.minX(), wall.maxX()))
                    || (isWide && passes(body.minY(), body.maxY(), dy, wall.minY(), wall.maxY()));
            require(!hasPassed, "a walker stays on its side of a wall", asked, seen, wall);
        }
    }

    private static boolean passes(double min, double max, double by, double wallMin, double wallMax) {
        return (max <= wallMin && min + by >= wallMax) || (min >= wallMax && max + by <= wallMin);
    }

    private void checkFloor(Mover mover, Way end) {
        Walker<Integer> walker = mover.body.gait.walker();
        require(walker.onFloor() == (walker.floor() != null), "a walker on the floor has one", end);
        require(walker.onWall() == (walker.wallDirection() != 0), "a wall has a direction", end);
        if (!walker.onFloor()) return;
        game.tally.add(Tally.Kind.WALK_ON_FLOOR);
        Body floor = game.model.bodyOf(walker.floor());
        require(mover.isBlockedBy(floor), "a floor is solid", end, floor);
        require(end.gap(floor) <= 2 * mover.slop() + mover.slack(end, floor), "a floor is underfoot", end, floor);
        double upward = walker.floorNormalY() * game.model.compass.up();
        require(upward >= Math.cos(walker.maxSlope()) - 1e-6, "a floor is not too steep", end, floor, upward);
    }
}
