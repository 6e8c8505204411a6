package dev.graze.examples.scene;

import java.util.Objects;
import java.util.Random;

/** Bullets of 4 by 4 that meet only the 200 targets, which follow them in the arrays. The oldest are replaced. */
final class Bullets extends BoxScene {
    private static final int TARGETS = 200;
    private static final long BULLET = 1;
    private static final long TARGET = 2;
    private static final int BULLET_SIZE = 4;
    private static final int BULLET_SPEED = 4;
    private static final int SPACING = 8;
    private static final int SMALLEST_ARENA = 1000;

    /** In steps, so each step replaces 2% of the bullets. */
    private static final int LIFETIME = 50;

    private final Arena arena;
    private final Random random;
    private long steps;
    private long replacedBefore;
    private int replacedNow;

    Bullets(int bullets, long seed) {
        super(bullets, new BoxArrays(bullets + TARGETS, 0));
        arena = new Arena(
                0, 0, Math.max(SMALLEST_ARENA, Arena.holding(bullets, SPACING).side()));
        random = new Random(seed);
        for (int i = 0; i < boxes.count; i++) {
            boolean bullet = i < bullets;
            boxes.layers[i] = bullet ? BULLET : TARGET;
            boxes.mask[i] = bullet ? TARGET : BULLET;
            if (bullet) {
                boxes.setSize(i, BULLET_SIZE, BULLET_SIZE);
                fire(i);
            } else {
                arena.scatter(boxes, i, random);
                Arena.launch(boxes, i, SPEED, random);
            }
        }
    }

    @Override
    public void advance() {
        arena.drift(boxes, 0, boxes.movers);
        replacedBefore += replacedNow;
        steps++;
        replacedNow = (int) (steps * actors() / LIFETIME - replacedBefore);
        for (int nth = 0; nth < replacedNow; nth++) fire(replaced(nth));
    }

    @Override
    public int replacedCount() {
        return replacedNow;
    }

    @Override
    public int replaced(int nth) {
        return (int) ((replacedBefore + Objects.checkIndex(nth, replacedNow)) % actors());
    }

    private void fire(int index) {
        arena.place(boxes, index, random);
        Arena.launch(boxes, index, BULLET_SPEED, random);
    }
}
