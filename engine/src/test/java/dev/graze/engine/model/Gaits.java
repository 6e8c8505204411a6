package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.engine.model.Gait.Setting;
import java.util.function.Consumer;

/** Changes a walker's settings, shape and rotation. */
final class Gaits {
    private final Game game;

    Gaits(Game game) {
        this.game = game;
    }

    void adjust() {
        Body body = game.any(each -> each.gait != null && each.canMove());
        if (body == null) return;
        Walker<Integer> walker = body.gait.walker();
        Dice dice = game.dice;
        double length = dice.pick(0.0, 0.5, 1.0);
        switch (dice.below(16)) {
            case 0 -> set(body, Setting.MAX_SLOPE, length, walker::setMaxSlope);
            case 1 -> set(body, Setting.SNAP_DISTANCE, length, walker::setSnapDistance);
            case 2 -> set(body, Setting.STEP_HEIGHT, length, walker::setStepHeight);
            case 3 -> set(body, Setting.CORNER_NUDGE, length, walker::setCornerNudge);
            case 4 -> set(body, Setting.LEDGE_NUDGE, length, walker::setLedgeNudge);
            case 5 -> set(body, Setting.CARRIES_RIDERS, !dice.oneIn(3), walker::setCarriesRiders);
            case 6 -> set(body, Setting.TOP_DOWN, !walker.isTopDown(), walker::setTopDown);
            case 7, 8 -> set(body, Setting.PUSHABLE, !dice.oneIn(4), walker::setPushable);
            case 9 -> set(body, Setting.FILTER, dice.oneIn(2) ? null : Mover.filter(dice.below(7)), walker::setFilter);
            case 10, 11 -> setUp(body, dice.pick(0, 0, 0, 3, -1), dice.pick(4, -4, 1, 0));
            case 12 -> tryPose(body, dice.shape(), body.rotation);
            case 13 -> tryPose(body, body.shape, game.style.onlyBoxes() ? 0 : dice.pick(0.0, Math.PI, -0.3));
            default -> walker.dropThrough();
        }
    }

    private <V> void set(Body body, Setting setting, V value, Consumer<V> setter) {
        setter.accept(value);
        Body next = game.model.edit(body);
        next.gait = next.gait.with(setting, value);
        if (setting == Setting.TOP_DOWN) game.walks.noteFooting(next);
    }

    private void setUp(Body body, double x, double y) {
        if (x == 0 && y == 0) return;
        Walker<Integer> walker = body.gait.walker();
        double length = Math.hypot(x, y);
        double upward = (walker.floorNormalX() * x + walker.floorNormalY() * y) / length;
        boolean wasOnFloor = walker.onFloor();
        walker.setUpDirection(x, y);
        require(Math.hypot(walker.upX() - x / length, walker.upY() - y / length) < 1e-15, "up is a unit vector", body);
        double margin = upward - Math.cos(walker.maxSlope());
        boolean isRight = Math.abs(margin) < 1e-6 || walker.onFloor() == (wasOnFloor && margin > 0);
        require(isRight, "a new up keeps a floor that is not too steep, and no other", body, x, y);
        game.model.edit(body).gait = body.gait.with(Setting.UP_X, walker.upX()).with(Setting.UP_Y, walker.upY());
    }

    private void tryPose(Body body, Shape shape, double radians) {
        Walker<Integer> walker = body.gait.walker();
        Body next = body.copy();
        next.reshape(shape, radians);
        if (!next.canMove()) return;
        double upX = walker.upX();
        double upY = walker.upY();
        double rise = next.outline.reach(-upX, -upY) - body.outline.reach(-upX, -upY);
        double run = middle(body, upY, -upX) - middle(next, upY, -upX);
        next.place(body.x + rise * upX + run * upY, body.y + rise * upY - run * upX);
        Mover mover = new Mover(game.model, next, walker.filter());
        Way place = Way.at(next);

        boolean fits = radians == body.rotation ? walker.tryShape(shape) : walker.tryRotation(radians);
        game.note(fits);
        double miss = Math.hypot(body.handle.x() - next.x, body.handle.y() - next.y);
        require(!fits || miss <= place.slack(body), "the feet stay in place", body, next, body.handle);
        boolean isClear = true;
        for (Body other : mover.solids(each -> true)) {
            double gap = place.gap(other);
            require(!fits || gap >= -mover.slop() - place.slack(other), "a shape that fits is free", next, other);
            isClear &= place.meets(other, false) == Verdict.NO;
        }
        require(fits || !isClear, "a shape that is free fits", next);
        if (fits) {
            Body changed = game.model.edit(body);
            changed.reshape(shape, radians);
            changed.teleport(body.handle.x(), body.handle.y());
        }
        game.audit.check(game.model.bodies.get(body.id));
    }

    private static double middle(Body body, double alongX, double alongY) {
        return (body.outline.reach(alongX, alongY) - body.outline.reach(-alongX, -alongY)) / 2;
    }
}
