package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;

/** The course, from left to right, in pixels with y up. */
final class Level {
    static final double WIDTH = 1240;
    static final double LOW = 20;
    static final double HIGH = 60;

    private static final Shape SPIKE = Shape.triangle(0, 0, 18, 0, 9, 16);
    private static final Shape COIN = Shape.circle(6);
    private static final double PIT = 760;
    private static final double FERRY_TRAVEL = 130;
    private static final double FERRY_PERIOD = 170;

    private final World<Kind> world;
    private final Collider<Kind> ferry;

    Level(World<Kind> world) {
        this.world = world;
        box(Kind.GROUND, -20, 0, 20, 400);
        box(Kind.GROUND, 0, 0, PIT, LOW);
        sensor(Kind.SPIKE, SPIKE, 140, LOW);
        sensor(Kind.SPIKE, SPIKE, 158, LOW);
        sensor(Kind.COIN, COIN, 160, 92);
        box(Kind.BLOCK, 270, LOW, 80, 40);
        box(Kind.BLOCK, 420, LOW, 60, 40);
        sensor(Kind.COIN, COIN, 462, HIGH + 12);

        world.addStatic(Kind.RAMP, Shape.triangle(0, 0, 80, 0, 80, 40), 550, LOW);
        box(Kind.GROUND, 630, LOW, PIT - 630, 40);
        box(Kind.LEDGE, 655, 100, 80, 5).setOneWay(Side.TOP);
        sensor(Kind.COIN, COIN, 695, 120);

        ferry = world.add(Kind.FERRY, Shape.box(70, 10), PIT, HIGH - 10);
        sensor(Kind.COIN, COIN, 860, HIGH + 12);

        box(Kind.GROUND, 960, 0, WIDTH - 960, LOW);
        box(Kind.GROUND, 960, LOW, 60, 40);
        world.addStatic(Kind.RAMP, Shape.triangle(0, 0, 80, 0, 0, 40), 1020, LOW);
        sensor(Kind.COIN, COIN, 1060, 56);
        sensor(Kind.GOAL, Shape.compound(Shape.box(3, 100), Shape.triangle(3, 100, 3, 76, 33, 88)), 1180, LOW);
        box(Kind.GROUND, WIDTH, 0, 20, 400);
    }

    /** Swings the ferry across the pit. Whoever stands on it comes along. */
    void animate(int frame) {
        double share = (1 - StrictMath.cos(2 * Math.PI * frame / FERRY_PERIOD)) / 2;
        world.movePlatform(ferry, PIT + share * FERRY_TRAVEL - ferry.x(), 0);
    }

    double ferryX() {
        return ferry.x();
    }

    private Collider<Kind> box(Kind kind, double x, double y, double width, double height) {
        return world.addStatic(kind, Shape.box(width, height), x, y);
    }

    private void sensor(Kind kind, Shape shape, double x, double y) {
        world.addStatic(kind, shape, x, y).setSensor(true);
    }
}
