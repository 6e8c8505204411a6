package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;

/**
 * Rectangles that steer and turn about their middle in every step, like cars or ships. Each one's box is a square that
 * holds it at any angle.
 */
public final class Spinners extends Wander {
    /** The rectangle's extent along x at angle 0. */
    public static final double LENGTH = 20;

    /** The rectangle's extent along y at angle 0. */
    public static final double WIDTH = 10;

    /** The diagonal, rounded up so that centres stay on whole eighths. */
    private static final double SQUARE = 22.5;

    private static final double SLOWEST_TURN = 0.01;
    private static final double FASTEST_TURN = 0.07;

    private final double[] angles;
    private final double[] turns;

    Spinners(int actors, long seed) {
        super(actors, seed);
        angles = new double[actors];
        turns = new double[actors];
        for (int i = 0; i < actors; i++) {
            boxes.setSize(i, SQUARE, SQUARE);
            angles[i] = (2 * random.nextDouble() - 1) * Math.PI;
            double turn = SLOWEST_TURN + (FASTEST_TURN - SLOWEST_TURN) * random.nextDouble();
            turns[i] = random.nextBoolean() ? turn : -turn;
        }
    }

    /** Returns an actor's rotation, from -π to π, as a game gets it from {@code atan2}. */
    public double angle(int index) {
        return angles[index];
    }

    @Override
    public void advance() {
        super.advance();
        for (int i = 0; i < angles.length; i++) {
            double angle = angles[i] + turns[i];
            angles[i] = Math.abs(angle) > Math.PI ? angle - Math.copySign(2 * Math.PI, angle) : angle;
        }
    }

    @Override
    Shape shape(double width, double height) {
        return Shape.box(LENGTH, WIDTH).translated(-LENGTH / 2, -WIDTH / 2);
    }

    @Override
    void prepare(Collider<?> collider, int index) {
        pose(collider, index);
    }

    @Override
    void place(World<?> world) {
        for (int i = 0; i < angles.length; i++) pose(collider(i), i);
    }

    private void pose(Collider<?> collider, int index) {
        collider.setPosition(boxes.centreX(index), boxes.centreY(index));
        collider.setRotation(angles[index]);
    }
}
