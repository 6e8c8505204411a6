package dev.graze.examples.scene;

import java.util.Random;

/**
 * A square in which boxes drift and turn at the edges. Positions and speeds are whole eighths of a unit, so sums are
 * exact, and near the origin they are exact in floats too.
 */
record Arena(double minX, double minY, double side) {
    /** The square root of the area per box in a swarm, which gives about 0.25 contacts per box. */
    static final int SWARM_SPACING = 45;

    private static final int SMALLEST = 8;
    private static final int LARGEST = 24;
    private static final int EIGHTHS = 8;
    private static final int STEERING = 1;
    private static final int TOP_SPEED = 4;

    /** Returns an arena at the origin with {@code spacing} squared for each box. */
    static Arena holding(int count, int spacing) {
        return new Arena(0, 0, Math.max(LARGEST + 1, Math.ceil(spacing * Math.sqrt(count))));
    }

    /** Gives a box a random size of 8 to 24 units and a random place. */
    void scatter(BoxArrays boxes, int index, Random random) {
        boxes.width[index] = SMALLEST + random.nextInt(LARGEST - SMALLEST + 1);
        boxes.height[index] = SMALLEST + random.nextInt(LARGEST - SMALLEST + 1);
        place(boxes, index, random);
    }

    /** Puts a box at a random place inside. One that is larger than the arena sticks out at both ends. */
    void place(BoxArrays boxes, int index, Random random) {
        boxes.x[index] = minX + offset(boxes.width[index], random);
        boxes.y[index] = minY + offset(boxes.height[index], random);
    }

    /** Gives a box a random velocity of at most {@code limit} units a step on each axis. */
    static void launch(BoxArrays boxes, int index, int limit, Random random) {
        boxes.vx[index] = speed(limit, random);
        boxes.vy[index] = speed(limit, random);
    }

    /** Changes a box's velocity by up to 1 on each axis, to at most 4 units a step. */
    static void steer(BoxArrays boxes, int index, Random random) {
        boxes.vx[index] = steered(boxes.vx[index], random);
        boxes.vy[index] = steered(boxes.vy[index], random);
    }

    /** Moves the boxes of a range by one step. One that would leave turns instead. */
    void drift(BoxArrays boxes, int from, int to) {
        drift(boxes.x, boxes.vx, boxes.width, minX, from, to);
        drift(boxes.y, boxes.vy, boxes.height, minY, from, to);
    }

    private void drift(double[] position, double[] speed, double[] size, double min, int from, int to) {
        for (int i = from; i < to; i++) {
            double next = position[i] + speed[i];
            double room = side - size[i];
            double offset = next - min;
            boolean inside = room >= 0 ? offset >= 0 && offset <= room : offset >= room && offset <= 0;
            if (inside) position[i] = next;
            else speed[i] = -speed[i];
        }
    }

    private double offset(double size, Random random) {
        int room = (int) ((side - Math.max(size, LARGEST)) * EIGHTHS);
        return room > 0 ? random.nextInt(room) / (double) EIGHTHS : (side - size) / 2;
    }

    private static double steered(double speed, Random random) {
        return Math.max(-TOP_SPEED, Math.min(TOP_SPEED, speed + speed(STEERING, random)));
    }

    private static double speed(int limit, Random random) {
        return (random.nextInt(2 * limit * EIGHTHS + 1) - limit * EIGHTHS) / (double) EIGHTHS;
    }
}
