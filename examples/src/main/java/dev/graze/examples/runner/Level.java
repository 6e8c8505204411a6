package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;

/** The course, from left to right, in pixels with y up. */
final class Level {

    static final double WIDTH = 2560;
    static final double LOW = 20;
    static final double HIGH = 60;

    /** The tags of tiles. Stone has 0. */
    static final int ICE = 1;

    static final int CONVEYOR = 2;
    static final double CONVEYOR_SPEED = -2;

    private static final Shape SPIKE = Shape.triangle(0, 0, 18, 0, 9, 16);
    private static final Shape COIN = Shape.circle(6);
    private static final double PIT = 760;
    private static final double FERRY_TRAVEL = 130;
    private static final double FERRY_PERIOD = 170;
    private static final double STEEPEST_TILT = 0.3;

    final Collider<Kind> ferry;
    final Collider<Kind> seesaw;
    final TileLayer<Kind> paving;
    private final World<Kind> world;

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
        box(Kind.GROUND, 960, LOW, 60, 40);
        world.addStatic(Kind.RAMP, Shape.triangle(0, 0, 80, 0, 0, 40), 1020, LOW);
        sensor(Kind.COIN, COIN, 1060, 56);

        // Stone, ice and a conveyor are one layer.
        TileLayer.Kind stone = TileLayer.Kind.of(Shape.box(20, 20));
        paving = world.addTiles(Kind.GROUND, 34, 1, 20, 20, 960, 0);
        paving.fill(0, 0, 34, 1, stone);
        paving.fill(8, 0, 8, 1, stone.withTag(ICE));
        paving.fill(18, 0, 6, 1, stone.withTag(CONVEYOR));

        // A shaft for wall jumps.
        box(Kind.GROUND, 1480, HIGH, 20, 130);
        box(Kind.GROUND, 1560, LOW, 80, 100);

        // A platform turns about its origin.
        world.addStatic(Kind.BLOCK, Shape.triangle(-16, 0, 16, 0, 0, 76), 1740, 0);
        seesaw = world.add(Kind.SEESAW, Shape.box(160, 6).translated(-80, -3), 1740, 77);

        box(Kind.GROUND, 1840, 0, WIDTH - 1840, LOW);
        box(Kind.GROUND, 1840, LOW, 20, 40);
        box(Kind.GROUND, 1860, HIGH - 8, 60, 8);
        sensor(Kind.COIN, COIN, 1876, LOW + 12);
        box(Kind.HEDGE, 1904, LOW, 14, 32);
        box(Kind.HEDGE, 2020, LOW, 14, 130);

        sensor(Kind.UPSIDE_DOWN, Shape.box(280, 150), 2080, LOW);
        box(Kind.GROUND, 2020, 170, 360, 20);
        box(Kind.BLOCK, 2240, 150, 30, 20);
        for (int i = 0; i < 11; i++) sensor(Kind.SPIKE, SPIKE, 2140 + 18 * i, LOW);

        sensor(Kind.GOAL, Shape.compound(Shape.box(3, 100), Shape.triangle(3, 100, 3, 76, 33, 88)), 2500, LOW);
        box(Kind.GROUND, WIDTH, 0, 20, 400);
    }

    /** Swings the ferry across the pit, and tips the seesaw. Whoever stands on one comes along. */
    void animate(int frame, Walker<Kind> rider) {
        double share = (1 - StrictMath.cos(2 * Math.PI * frame / FERRY_PERIOD)) / 2;
        world.movePlatform(ferry, PIT + share * FERRY_TRAVEL - ferry.x(), 0);

        double lever = rider.floor() == seesaw ? rider.collider().x() - seesaw.x() : 0;
        double tilt = Math.max(-STEEPEST_TILT, Math.min(STEEPEST_TILT, -lever / 100));
        world.movePlatform(seesaw, 0, 0, (tilt - seesaw.rotation()) / 12);
    }

    private Collider<Kind> box(Kind kind, double x, double y, double width, double height) {
        return world.addStatic(kind, Shape.box(width, height), x, y);
    }

    private void sensor(Kind kind, Shape shape, double x, double y) {
        world.addStatic(kind, shape, x, y).setSensor(true);
    }
}
