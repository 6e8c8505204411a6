package dev.graze.examples.scene;

import java.util.Random;

/** A hundred swarms spread over ±1e9, each in a square of its own of a 10 by 10 board, so that no two meet. */
final class Islands extends BoxScene {
    private static final int PER_ROW = 10;
    private static final int COUNT = PER_ROW * PER_ROW;
    private static final int REACH = 1_000_000_000;
    private static final int PLOT = 2 * (REACH / PER_ROW);

    private final Arena[] arenas = new Arena[COUNT];

    Islands(int actors, long seed) {
        super(actors, new BoxArrays(actors, 0));
        Random random = new Random(seed);
        for (int island = 0; island < COUNT; island++) {
            double side = Arena.holding(first(island + 1) - first(island), Arena.SWARM_SPACING)
                    .side();
            Arena arena = new Arena(start(island % PER_ROW, side, random), start(island / PER_ROW, side, random), side);
            arenas[island] = arena;
            for (int i = first(island); i < first(island + 1); i++) {
                arena.scatter(boxes, i, random);
                Arena.launch(boxes, i, SPEED, random);
            }
        }
    }

    @Override
    public void advance() {
        for (int island = 0; island < COUNT; island++) arenas[island].drift(boxes, first(island), first(island + 1));
    }

    private int first(int island) {
        return (int) ((long) island * boxes.count / COUNT);
    }

    private static double start(int plot, double side, Random random) {
        return (double) plot * PLOT - REACH + random.nextInt(PLOT - (int) side);
    }
}
