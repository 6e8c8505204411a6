package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import java.util.List;

/** Moves platforms, and checks what becomes of the walkers. */
final class Platforms {
    private final Game game;

    Platforms(Game game) {
        this.game = game;
    }

    void move(Body target) {
        Body rider = game.any(body -> body.gait != null && body.id != target.id);
        if (rider != null && game.dice.oneIn(3)) game.changes.placeFlush(rider, target, 0, game.model.compass.up());
        move(target.id, game.dice.offset(2), game.dice.offset(2));
    }

    void move(int id, double dx, double dy) {
        // A shove starts a swept walker's way anew even if it moves nothing, which the model could not tell.
        for (Body body : game.model.present(each -> each.gait != null && each.swept && each.id != id)) {
            game.changes.teleport(body, body.x, body.y);
        }
        Body platform = game.model.bodies.get(id);
        Way way = Way.at(platform).by(dx, dy);
        List<Body> walkers = game.model.present(body -> body.gait != null && body.id != id);
        boolean meetsAny = walkers.stream().anyMatch(way::isNear);
        game.world.movePlatform(platform.handle, dx, dy);
        for (Body walker : walkers) {
            boolean hasMoved = walker.handle.x() != walker.x || walker.handle.y() != walker.y;
            require(meetsAny || !hasMoved, "a platform that meets no walker moves none", way, walker);
            if (hasMoved || way.isNear(walker)) checkShoved(walker, way);
        }
        game.model.edit(platform).place(platform.x + dx, platform.y + dy);
        game.audit.checkPosition(id);
        for (Body walker : walkers) {
            Body next = game.model.edit(walker);
            next.teleport(walker.handle.x(), walker.handle.y());
            game.walks.noteFooting(next);
            game.note(List.of(next.x, next.y));
        }
    }

    private void checkShoved(Body walker, Way way) {
        Body platform = way.body();
        Mover mover = new Mover(game.model, walker, null);
        double x = walker.handle.x();
        double y = walker.handle.y();
        mover.checkNoDeeper(x, y, other -> other.gait == null && other.id != platform.id, game.tally);
        Way ride = Way.at(walker).by(way.dx(), way.dy());
        boolean isAlone = mover.others.stream().noneMatch(other -> other.id != platform.id && ride.isNear(other))
                && game.model
                                .present(other -> other.gait != null && way.isNear(other))
                                .size()
                        == 1;
        if (!isAlone || !mover.isBlockedBy(platform) || !standsOn(walker, platform)) return;
        game.tally.add(Tally.Kind.RIDE);
        double miss = Math.hypot(x - walker.x - way.dx(), y - walker.y - way.dy());
        require(miss <= ride.slack(platform), "a platform carries its rider", way, walker, walker.handle);
    }

    private boolean standsOn(Body walker, Body platform) {
        double gap = game.model.compass.up() > 0 ? walker.minY() - platform.maxY() : platform.minY() - walker.maxY();
        double shared = Math.min(walker.maxX(), platform.maxX()) - Math.max(walker.minX(), platform.minX());
        return walker.isBox()
                && walker.canMove()
                && platform.isBox()
                && platform.oneWay == null
                && gap == 0
                && shared > 0.2;
    }
}
