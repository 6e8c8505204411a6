package dev.graze.bench.task;

import dev.graze.examples.scene.BoxArrays;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Places all over a scene, each with a direction, drawn beforehand: too many for a branch predictor to learn. */
final class Places {
    static final int BATCH = 1_024;
    static final double PATH_LENGTH = 256;

    private static final int COUNT = 1 << 18;

    private final double[] xs = new double[COUNT];
    private final double[] ys = new double[COUNT];
    private final double[] dxs = new double[COUNT];
    private final double[] dys = new double[COUNT];
    private int next;

    Places(BoxArrays boxes) {
        SplittableRandom random = new SplittableRandom(2);
        double width = Arrays.stream(boxes.x).max().orElseThrow();
        double height = Arrays.stream(boxes.y).max().orElseThrow();
        for (int i = 0; i < COUNT; i++) {
            double angle = random.nextDouble(2 * Math.PI);
            xs[i] = random.nextDouble(width);
            ys[i] = random.nextDouble(height);
            dxs[i] = PATH_LENGTH * Math.cos(angle);
            dys[i] = PATH_LENGTH * Math.sin(angle);
        }
    }

    /** Asks at the next {@link #BATCH} places, and adds up the answers. */
    double ask(Question question) {
        double sum = 0;
        for (int i = next; i < next + BATCH; i++) sum += question.at(xs[i], ys[i], dxs[i], dys[i]);
        next = (next + BATCH) % COUNT;
        return sum;
    }

    interface Question {
        double at(double x, double y, double dx, double dy);
    }
}
