package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Boxes of 16 by 16 in layouts that could make a grid's time grow faster than their number. A run is one step. */
final class AwkwardJobs {
    private static final Shape BOX = Shape.box(16, 16);
    private static final int IN_LINE_SPACING = 20;
    private static final int SWARM_SPACING = 45;
    private static final int KNOT_SPACING = 16;
    private static final int STEPS_PER_TURN = 64;
    private static final int STATICS_PER_MOVER = 10;

    private AwkwardJobs() {}

    /** Along one line, whose direction has 0 or 1 on each axis. */
    static Job line(int actors, int alongX, int alongY) {
        Boxes boxes = new Boxes(actors);
        for (int i = 0; i < actors; i++) {
            double place = boxes.random.nextDouble((double) IN_LINE_SPACING * actors);
            double speed = boxes.speed();
            boxes.add(alongX * place, alongY * place, alongX * speed, alongY * speed);
        }
        return boxes;
    }

    /** A square lattice 2^16 apart that moves as one, so that wrapped cells and short coordinates repeat. */
    static Job lattice(int actors) {
        Boxes boxes = new Boxes(actors);
        int columns = (int) Math.sqrt(actors);
        for (int i = 0; i < actors; i++) {
            int row = i / columns;
            boxes.add(0x1p16 * (i % columns), 0x1p16 * row, 16, 16);
        }
        return boxes;
    }

    /** Half of the boxes in one spot, as dense as {@code crowd}, and the others spread over 1e10. */
    static Job knot(int actors) {
        Boxes boxes = new Boxes(actors);
        for (int i = 0; i < actors; i++) boxes.scatter(i % 2 == 0 ? KNOT_SPACING * Math.sqrt(actors / 2.0) : 1e10);
        return boxes;
    }

    /** A swarm in which each box is somewhere else in each step. */
    static Job teleporting(int actors) {
        double side = SWARM_SPACING * Math.sqrt(actors);
        Boxes boxes = new Boxes(actors) {
            @Override
            public void advance() {
                for (int i = 0; i < actors; i++) {
                    xs[i] = random.nextDouble(side);
                    ys[i] = random.nextDouble(side);
                }
            }
        };
        for (int i = 0; i < actors; i++) boxes.scatter(side);
        return boxes;
    }

    /** A level with ten statics to each mover, in which each step moves one static or replaces it by a new one. */
    static Job changingLevel(int actors, boolean replaces) {
        double side = SWARM_SPACING * Math.sqrt(actors * (STATICS_PER_MOVER + 1.0));
        List<Collider<String>> statics = new ArrayList<>();
        Boxes boxes = new Boxes(actors) {
            @Override
            public double run() {
                int chosen = random.nextInt(statics.size());
                if (replaces) {
                    statics.set(chosen, addStatic(side)).remove();
                } else {
                    statics.get(chosen).setPosition(random.nextDouble(side), random.nextDouble(side));
                }
                return super.run();
            }
        };
        for (int i = 0; i < actors; i++) boxes.scatter(side);
        for (int i = 0; i < STATICS_PER_MOVER * actors; i++) statics.add(boxes.addStatic(side));
        return boxes;
    }

    /** Movers that go to and fro, so that the layout lasts. */
    private static class Boxes implements Job {
        final Random random = new Random(1);
        final double[] xs;
        final double[] ys;
        private final World<String> world = Graze.world();
        private final int[] ids;
        private final double[] speedsX;
        private final double[] speedsY;
        private int count;
        private int steps;
        private long begins;

        Boxes(int actors) {
            ids = new int[actors];
            xs = new double[actors];
            ys = new double[actors];
            speedsX = new double[actors];
            speedsY = new double[actors];
            world.addListener(ContactListener.onBegin(contact -> begins++));
        }

        @Override
        public void advance() {
            int direction = steps++ / STEPS_PER_TURN % 2 == 0 ? 1 : -1;
            for (int i = 0; i < count; i++) {
                xs[i] += direction * speedsX[i];
                ys[i] += direction * speedsY[i];
            }
        }

        @Override
        public double run() {
            world.setPositions(ids, xs, ys, count);
            world.step();
            return begins;
        }

        double speed() {
            return random.nextDouble(-2, 2);
        }

        void scatter(double side) {
            add(random.nextDouble(side), random.nextDouble(side), speed(), speed());
        }

        void add(double x, double y, double speedX, double speedY) {
            ids[count] = world.add("mover", BOX, x, y).id();
            xs[count] = x;
            ys[count] = y;
            speedsX[count] = speedX;
            speedsY[count++] = speedY;
        }

        Collider<String> addStatic(double side) {
            return world.addStatic("static", BOX, random.nextDouble(side), random.nextDouble(side));
        }
    }
}
