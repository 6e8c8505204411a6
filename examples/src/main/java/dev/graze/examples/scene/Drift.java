package dev.graze.examples.scene;

import java.util.Random;

/** Boxes that drift through each other in one square: swarm, crowd, resting, mixed and level. */
final class Drift extends BoxScene {
    private static final int CROWD_SPACING = 16;
    private static final int LEVEL_SPACING = 50;
    private static final int RESTING_PER_MOVING = 20;
    private static final int BARS = 10;

    private final Arena arena;

    private Drift(int movers, int statics, Arena arena, int movingOneIn, Random random) {
        super(movers, new BoxArrays(movers, statics));
        this.arena = arena;
        for (int i = 0; i < boxes.count; i++) {
            arena.scatter(boxes, i, random);
            if (i < movers && i % movingOneIn == 0) Arena.launch(boxes, i, SPEED, random);
        }
    }

    static Drift swarm(int actors, long seed) {
        return new Drift(actors, 0, Arena.holding(actors, Arena.SWARM_SPACING), 1, new Random(seed));
    }

    static Drift crowd(int actors, long seed) {
        return new Drift(actors, 0, Arena.holding(actors, CROWD_SPACING), 1, new Random(seed));
    }

    static Drift resting(int actors, long seed) {
        return new Drift(actors, 0, Arena.holding(actors, Arena.SWARM_SPACING), RESTING_PER_MOVING, new Random(seed));
    }

    static Drift level(int movers, int statics, long seed) {
        // Movers meet each other too, but a pair of them is shared by two: each takes half the room of a static.
        return new Drift(movers, statics, Arena.holding(statics + movers / 2, LEVEL_SPACING), 1, new Random(seed));
    }

    /** A swarm with ten long bars, one box in 100 ten times as large, and one in 10,000 a hundred times. */
    static Drift mixed(int actors, long seed) {
        Random random = new Random(seed);
        Drift scene = new Drift(actors, 0, Arena.holding(actors, Arena.SWARM_SPACING), 1, random);
        BoxArrays boxes = scene.boxes;
        for (int i = 0; i < actors; i++) {
            int scale = i % 100 == 50 ? 10 : i % 10_000 == 5_000 ? 100 : 1;
            if (i >= BARS && scale == 1) continue;
            if (i < BARS) boxes.setSize(i, 2000, 4);
            else boxes.setSize(i, scale * boxes.width[i], scale * boxes.height[i]);
            scene.arena.place(boxes, i, random);
        }
        return scene;
    }

    @Override
    public void advance() {
        arena.drift(boxes, 0, boxes.movers);
    }
}
