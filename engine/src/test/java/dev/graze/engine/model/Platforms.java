package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import java.util.List;

/** Moves platforms, and checks what becomes of the walkers. */
final class Platforms {
    private final Game game;

    Platforms(Game game) {
        this.game = game;
    }

    void move(Body target, double radians) {
        Body rider = game.any(body -> body.gait != null && body.id != target.id);
        if (rider != null && game.dice.oneIn(3)) game.changes.placeFlush(rider, target, 0, game.model.compass.up());
        boolean canTurn = target.gait == null && target.cells == null;
        move(target.id, game.dice.offset(2), game.dice.offset(2), canTurn ? radians : 0);
    }

    void move(int id, double dx, double dy, double radians) {
        game.walks.restartSweeps(id);
        Body platform = game.model.bodies.get(id);
        Runnable call = () -> game.world.movePlatform(platform.handle, dx, dy, radians);
        if (game.families.isRefused(platform, call)) return;
        Way way = Way.at(platform).by(dx, dy);
        List<Body> walkers = game.model.present(body -> body.gait != null && body.id != id);
        List<Body> family = game.model.familyOf(platform);
        boolean meetsAny = walkers.stream()
                .anyMatch(walker -> family.stream()
                        .anyMatch(member ->
                                Way.at(member).by(dx, dy).isWithin(0.5 + arc(platform, member, radians), walker)));

        call.run();
        for (Body walker : walkers) {
            boolean hasMoved = Walks.hasMoved(walker);
            require(meetsAny || !hasMoved, "a platform that meets no walker moves none", way, walker);
            if (hasMoved && radians != 0) game.tally.add(Tally.Kind.TURN_THAT_MOVED_A_WALKER);
            if (hasMoved || way.isNear(walker)) checkShoved(walker, way, radians == 0 && family.size() == 1);
        }
        Body next = game.model.edit(platform);
        next.place(platform.x + dx, platform.y + dy);
        if (radians != 0) next.reshape(platform.shape, platform.rotation + radians);
        game.audit.checkPosition(id);
        walkers.forEach(game.walks::follow);
    }

    /** Returns how far a turn of a platform takes any point of one of its family, at most. */
    private static double arc(Body platform, Body member, double radians) {
        double x = Math.max(member.maxX() - platform.x, platform.x - member.minX());
        return Math.abs(radians) * Math.hypot(x, Math.max(member.maxY() - platform.y, platform.y - member.minY()));
    }

    private void checkShoved(Body walker, Way way, boolean isPlain) {
        Body platform = way.body();
        Mover mover = new Mover(game.model, walker, walker.gait.walker().filter());
        double x = walker.handle.x();
        double y = walker.handle.y();
        game.walks.checkAgainstGround(mover, platform.id);
        if (!isPlain) return;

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
        return walker.gait.walker().upY() == game.model.compass.up()
                && !walker.gait.walker().isTopDown()
                && walker.isBox()
                && walker.canMove()
                && platform.isBox()
                && platform.oneWay == null
                && gap == 0
                && shared > 0.2;
    }
}
