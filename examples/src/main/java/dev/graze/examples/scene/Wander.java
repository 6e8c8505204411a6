package dev.graze.examples.scene;

import java.util.Random;

/** A swarm that steers: each velocity changes in every step, so no path can be predicted for long. */
class Wander extends BoxScene {
    final Arena arena;
    final Random random;

    Wander(int actors, long seed) {
        this(actors, 0, seed);
    }

    /** Leaves the statics for a subclass to size and place. */
    Wander(int actors, int statics, long seed) {
        super(actors, new BoxArrays(actors, statics));
        arena = Arena.holding(actors, Arena.SWARM_SPACING);
        random = new Random(seed);
        for (int i = 0; i < actors; i++) {
            arena.scatter(boxes, i, random);
            Arena.launch(boxes, i, SPEED, random);
        }
    }

    @Override
    public void advance() {
        for (int i = 0; i < boxes.movers; i++) Arena.steer(boxes, i, random);
        arena.drift(boxes, 0, boxes.movers);
    }

    @Override
    public final boolean steers() {
        return true;
    }
}
