package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireRefused;

import dev.graze.api.Collider;
import dev.graze.api.MoveFilter;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import java.util.List;
import java.util.function.Predicate;

/** Walks characters. Where a walk ends is the engine's to say, within the rules checked here. */
final class Walks {
    private final Game game;

    Walks(Game game) {
        this.game = game;
    }

    void walk(Body body) {
        Dice dice = game.dice;
        Body other = game.any(each -> each.gait != null && each.id != body.id);
        if (other != null && other.gait.walker().isPushable()) {
            game.changes.placeFlush(other, body, dice.pick(-1, 1), 0);
        } else if (other != null && body.gait != null && body.gait.walker().carriesRiders()) {
            game.changes.placeFlush(other, body, 0, game.model.compass.up());
        }
        double run = dice.offset(dice.oneIn(8) ? 12 : 2);
        walk(body, run, game.model.compass.up() * dice.pick(-0.5, -1.0, -3.0, 0.0, 2.0));
    }

    void walk(Body collider, double dx, double dy) {
        if (collider.isStatic || !collider.canMove()) return;
        if (collider.attachment != null) {
            requireRefused(IllegalArgumentException.class, "a child as a walker", () -> withWalker(collider));
            return;
        }
        restartSweeps(collider.id);
        Body body = withWalker(collider);
        Walker<Integer> walker = body.gait.walker();
        MoveFilter<Integer> filter = game.dice.oneIn(6) ? Mover.filter(game.dice.below(7)) : null;
        Mover mover = new Mover(game.model, body, filter != null ? filter : walker.filter());
        Way asked = Way.at(body).by(dx, dy);
        SeenMove seen = game.moves.see(filter == null ? walker.walk(dx, dy) : walker.walk(dx, dy, filter));
        game.note(seen);

        List<Body> others = game.model.present(each -> each.gait != null && each.id != body.id);
        if (others.stream().anyMatch(Walks::hasMoved)) {
            checkCompany(mover, others, asked);
        } else {
            checkAlone(mover, asked, seen);
        }
        Body next = game.model.edit(body);
        next.teleport(seen.x(), seen.y());
        noteFooting(next);
        game.audit.checkPosition(body.id);
        if (walker.carriesRiders() || others.stream().anyMatch(Walks::hasMoved)) others.forEach(this::follow);
    }

    static boolean hasMoved(Body body) {
        return body.handle.x() != body.x || body.handle.y() != body.y;
    }

    /** A shove starts a swept walker's way anew even if it moves nothing, which the model could not tell. */
    void restartSweeps(int except) {
        for (Body body : game.model.present(each -> each.gait != null && each.swept && each.id != except)) {
            game.changes.teleport(body, body.x, body.y);
        }
    }

    /** Takes over the place and the footing of a walker that another may have moved. */
    void follow(Body walker) {
        Body next = game.model.edit(walker);
        next.teleport(walker.handle.x(), walker.handle.y());
        noteFooting(next);
        game.note(List.of(next.x, next.y));
    }

    /** Checks a walker that has been moved together with others against all that stays in place. */
    void checkAgainstGround(Mover mover, int platform) {
        Predicate<Body> stays =
                other -> other.family() != platform && game.model.bodies.get(other.family()).gait == null;
        mover.among(stays.negate()).checkNoDeeper(mover.body.handle.x(), mover.body.handle.y(), stays, game.tally);
    }

    private void checkAlone(Mover mover, Way asked, SeenMove seen) {
        Body body = mover.body;
        Walker<Integer> walker = body.gait.walker();
        double leastRise = walker.isTopDown() ? Double.POSITIVE_INFINITY : Math.cos(walker.maxSlope());
        mover.checkHits(seen, asked.by(reach(asked), 0), leastRise);
        mover.checkNoDeeper(seen.x(), seen.y(), other -> true, game.tally);
        checkArrival(mover, asked, seen);
        if (!mover.isSunk()) checkWalls(mover, asked, seen);
        checkFooting(mover, Way.at(body, seen.x(), seen.y()));
    }

    private void checkCompany(Mover mover, List<Body> others, Way asked) {
        game.tally.add(Tally.Kind.WALK_THAT_MOVED_OTHERS);
        checkAgainstGround(mover, -1);
        boolean mayCarry = mover.body.gait.walker().carriesRiders()
                || others.stream()
                        .anyMatch(
                                other -> hasMoved(other) && other.gait.walker().carriesRiders());
        for (Body other : others.stream().filter(Walks::hasMoved).toList()) {
            Mover moved = new Mover(game.model, other, other.gait.walker().filter());
            checkAgainstGround(moved, -1);
            if (mayCarry) continue;
            require(other.gait.walker().isPushable(), "only a pushable walker is pushed", asked, other);
            double excess = Math.hypot(other.handle.x() - other.x, other.handle.y() - other.y)
                    - Math.hypot(asked.dx(), asked.dy());
            require(excess <= moved.slack(asked, other), "a push goes no further than the wish", asked, other);
        }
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
        next.gait = Gait.ofNew(walker, game.model.compass.up());
        require(!walker.onFloor() && !walker.crushed(), "a new walker has no past", next);
        game.audit.check(next);
        return next;
    }

    /** Returns a length beyond which no walk strays, with all its climbing, stepping, lifting and snapping. */
    private static double reach(Way asked) {
        Walker<Integer> walker = asked.body().gait.walker();
        double rise = asked.dx() * walker.upX() + asked.dy() * walker.upY();
        Body body = asked.body();
        double lift = 0.1 * Math.hypot(body.maxX() - body.minX(), body.maxY() - body.minY());
        return 5 * Math.abs(asked.dx() * walker.upY() - asked.dy() * walker.upX()) + 2 * Math.abs(rise) + 5 + lift;
    }

    /** A walker that has met nothing goes where it is told, unless it is pulled down to a floor. */
    private void checkArrival(Mover mover, Way asked, SeenMove seen) {
        double strayed = Math.hypot(seen.x() - asked.x(), seen.y() - asked.y());
        require(strayed <= reach(asked), "a walker is never flung", asked, seen);
        if (mover.mayBePutBack() || !mover.isFree(asked)) return;
        Walker<Integer> walker = mover.body.gait.walker();
        double missX = asked.x() + asked.dx() - seen.x();
        double missY = asked.y() + asked.dy() - seen.y();
        double fall = missX * walker.upX() + missY * walker.upY();
        double rounding = walker.upX() * walker.upY() == 0 ? 0 : asked.slack(mover.body);
        boolean snaps = fall > 0 && walker.onFloor();
        boolean isAsTold = Math.abs(missX * walker.upY() - missY * walker.upX()) <= rounding
                && (Math.abs(fall) <= rounding || isSetFlush(mover, fall));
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
        double reach = reach(asked);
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

    private void checkFooting(Mover mover, Way end) {
        Walker<Integer> walker = mover.body.gait.walker();
        require(walker.onFloor() == (walker.floor() != null), "a walker on the floor has one", end);
        require(walker.onWall() == (walker.wall() != null), "a walker on a wall has one", end);
        require(walker.onCeiling() == (walker.ceiling() != null), "a walker on a ceiling has one", end);
        require(!walker.isTopDown() || !(walker.onFloor() || walker.onCeiling()), "from above, all is wall", end);
        int direction = Math.abs(walker.wallNormalX()) <= 0x1p-36 ? 0 : walker.wallNormalX() < 0 ? 1 : -1;
        require(walker.wallDirection() == direction, "a wall's direction is a sign along x", end);
        checkSurface(mover, walker.floor(), walker.floorTile());
        checkSurface(mover, walker.wall(), walker.wallTile());
        checkSurface(mover, walker.ceiling(), walker.ceilingTile());
        if (!walker.onFloor()) return;
        game.tally.add(Tally.Kind.WALK_ON_FLOOR);
        Body floor = game.model.bodyOf(walker.floor());
        require(end.gap(floor) <= 2 * mover.slop() + mover.slack(end, floor), "a floor is underfoot", end, floor);
        double upward = walker.floorNormalX() * walker.upX() + walker.floorNormalY() * walker.upY();
        require(upward >= Math.cos(walker.maxSlope()) - 1e-6, "a floor is not too steep", end, floor, upward);
    }

    private void checkSurface(Mover mover, Collider<Integer> surface, Tile<Integer> tile) {
        Body body = surface == null ? null : game.model.bodyOf(surface);
        require(body == null || mover.isBlockedBy(body), "a floor, a wall or a ceiling is solid", mover.body, body);
        require((tile != null) == (body != null && body.cells != null), "only a tile layer has a tile", body, tile);
        if (tile == null) return;
        TileLayer.Kind kind = body.cells.kind(tile.column(), tile.row());
        require(tile.layer() == surface && kind != null && kind.tag() == tile.tag(), "the tile is there", body, tile);
    }
}
