package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.Scene;
import dev.graze.examples.scene.Scenes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The work of the {@code moves} suite. */
final class MoveJobs {
    /** How many moves one run of {@link #onFloor} makes. */
    static final int FLOOR_MOVES = 1_000;

    private static final int TILE = 16;
    private static final double SPEED = 2;
    private static final int SPACING = 45;
    private static final int LARGEST = 24;
    private static final int SMALLEST = 8;

    private MoveJobs() {}

    /** A box that runs along a floor and is pressed into it. A run returns how far it came. */
    static Job onFloor() {
        World<String> world = Graze.world();
        TileLayer<String> floor = world.addTiles("floor", (int) (SPEED * FLOOR_MOVES / TILE) + 2, 3, TILE, TILE, 0, 0);
        Shape block = Shape.box(TILE, TILE);
        for (int column = 0; column < floor.columns(); column++) floor.setTile(column, 2, block);
        double standingY = 2 * TILE - 24;
        Collider<String> box = world.add("box", Shape.box(12, 24), 0, standingY);
        return new Job() {
            @Override
            public void advance() {
                box.setPosition(0, standingY);
            }

            @Override
            public double run() {
                for (int i = 0; i < FLOOR_MOVES; i++) world.move(box, SPEED, 4);
                return box.x();
            }
        };
    }

    /** A frame of a scene at its usual size, once it has played for a while. A run returns the number of contacts. */
    static Job frames(String name, int settlingFrames) {
        World<String> world = Graze.world();
        Scene scene = Scenes.create(name, Scenes.defaultActors(name), 1);
        scene.populate(world);
        for (int frame = 0; frame < settlingFrames; frame++) {
            scene.advance();
            scene.frame();
        }
        return new Job() {
            @Override
            public void advance() {
                scene.advance();
            }

            @Override
            public double run() {
                scene.frame();
                return world.contacts().size();
            }
        };
    }

    /** Boxes as dense as {@code swarm} that turn back from each other. A run returns how many were blocked. */
    static Job blocking(World<String> world, int count) {
        Random random = new Random(1);
        int columns = (int) Math.ceil(Math.sqrt(count));
        // One to a cell, so that none starts inside another; shuffled, so that neighbours are not near in memory.
        List<Integer> cells = IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(cells, random);
        List<Collider<String>> movers = new ArrayList<>();
        for (int cell : cells) {
            int column = cell % columns;
            int row = cell / columns;
            Shape box = Shape.box(random.nextInt(SMALLEST, LARGEST + 1), random.nextInt(SMALLEST, LARGEST + 1));
            double x = column * SPACING + random.nextDouble(SPACING - LARGEST);
            movers.add(world.add("mover", box, x, row * SPACING + random.nextDouble(SPACING - LARGEST)));
        }
        double side = columns * SPACING;
        double[] vx = random.doubles(count, -SPEED, SPEED).toArray();
        double[] vy = random.doubles(count, -SPEED, SPEED).toArray();
        return () -> {
            int blocked = 0;
            for (int i = 0; i < count; i++) {
                Move<String> move = world.move(movers.get(i), vx[i], vy[i]);
                if (!move.hits().isEmpty()) blocked++;
                vx[i] = turned(vx[i], move.deflectedDx(), move.x(), side);
                vy[i] = turned(vy[i], move.deflectedDy(), move.y(), side);
            }
            return blocked;
        };
    }

    private static double turned(double speed, double deflected, double place, double side) {
        boolean leaving = speed < 0 ? place < 0 : place > side;
        return leaving || deflected == 0 ? -speed : speed;
    }
}
