package dev.graze.examples.map;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.examples.map.StartFinder.Spot;
import org.jspecify.annotations.Nullable;

/** A walker in a level. Its size and speeds are in cells and frames, so that it suits tiles of any size. */
final class Stroll {
    static final int FRAMES_PER_SECOND = 50;

    private static final double WIDTH = 0.625;
    private static final double HEIGHT = 0.875;
    private static final double STEP_HEIGHT = 0.25;
    private static final double RUN_SPEED = 0.15;
    private static final double JUMP_SPEED = 0.42;
    private static final double GRAVITY = 0.025;
    private static final double FALL_SPEED = 0.6;
    /** How far below the level a walker may fall before it starts again. */
    private static final double ABYSS = 8;

    /** In pixels. A map with larger cells uses them as screens, not as tiles. */
    private static final int LARGEST_CELL = 256;

    final Level level;
    final double cell;
    final Collider<Object> body;
    final Walker<Object> walker;

    private final Spot start;
    private double speedY;

    private Stroll(Level level, double cell, Shape shape, Spot start) {
        this.level = level;
        this.cell = cell;
        this.start = start;
        body = level.world().add("walker", shape, start.x(), start.y());
        walker = level.world().newWalker(body);
        walker.setStepHeight(STEP_HEIGHT * cell);
    }

    /** Adds a walker to a level, or returns null if it would have nothing to stand on. */
    static @Nullable Stroll in(Level level) {
        double cell = Math.min(LARGEST_CELL, level.cell());
        Shape shape = Shape.box(WIDTH * cell, HEIGHT * cell);
        Spot start = StartFinder.find(level, shape);
        return start == null ? null : new Stroll(level, cell, shape, start);
    }

    /** Plays one frame. The direction is -1 for left, 1 for right, or 0. */
    void tick(int direction, boolean jump, boolean drop) {
        if (jump && walker.onFloor()) speedY = -JUMP_SPEED;
        if (drop) walker.dropThrough();
        speedY = Math.min(FALL_SPEED, speedY + GRAVITY);
        walker.walk(direction * RUN_SPEED * cell, speedY * cell);
        if (speedY > 0 ? walker.onFloor() : walker.onCeiling()) speedY = 0;
        if (body.y() > level.extent().maxY() + ABYSS * cell) restart();
        level.world().step();
    }

    void restart() {
        speedY = 0;
        body.teleport(start.x(), start.y());
    }
}
