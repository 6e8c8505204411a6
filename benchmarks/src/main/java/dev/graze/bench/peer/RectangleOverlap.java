package dev.graze.bench.peer;

import dev.graze.api.Region;
import dev.graze.examples.scene.Spinners;
import java.util.Arrays;

/**
 * The separating-axis test of equal, rotated rectangles. The index holds squares that fit any angle, so turning never
 * updates it, and only an actor with a close neighbour needs its sine and cosine.
 */
final class RectangleOverlap extends ExactTest {
    private static final double HALF_LENGTH = Spinners.LENGTH / 2;
    private static final double HALF_WIDTH = Spinners.WIDTH / 2;
    private static final double DIAGONAL_SQUARED = Spinners.LENGTH * Spinners.LENGTH + Spinners.WIDTH * Spinners.WIDTH;

    private final Spinners scene;
    private final double[] cos;
    private final double[] sin;

    /** The angle that each cosine and sine belong to. */
    private final double[] angles;

    RectangleOverlap(Spinners scene, Rects bounds) {
        super(bounds);
        this.scene = scene;
        cos = new double[scene.actors()];
        sin = new double[scene.actors()];
        angles = new double[scene.actors()];
        Arrays.fill(angles, Double.NaN);
    }

    @Override
    boolean rotates() {
        return true;
    }

    @Override
    boolean touch(int a, int b) {
        double dx = bounds.centreX(a) - bounds.centreX(b);
        double dy = bounds.centreY(a) - bounds.centreY(b);
        if (dx * dx + dy * dy > DIAGONAL_SQUARED) return false;
        orient(a);
        orient(b);
        double cosBetween = cos[a] * cos[b] + sin[a] * sin[b];
        double sinBetween = cos[a] * sin[b] - sin[a] * cos[b];
        double along = HALF_LENGTH + extent(cosBetween, sinBetween);
        double across = HALF_WIDTH + extent(sinBetween, cosBetween);
        return overlapsOnAxesOf(a, dx, dy, along, across) && overlapsOnAxesOf(b, dx, dy, along, across);
    }

    @Override
    Region region(int a, int b) {
        double x = bounds.centreX(b);
        double y = bounds.centreY(b);
        double extentX = extent(cos[b], sin[b]);
        double extentY = extent(sin[b], cos[b]);
        return region(a, x - extentX, y - extentY, x + extentX, y + extentY);
    }

    private boolean overlapsOnAxesOf(int actor, double dx, double dy, double along, double across) {
        return Math.abs(dx * cos[actor] + dy * sin[actor]) <= along
                && Math.abs(dy * cos[actor] - dx * sin[actor]) <= across;
    }

    private void orient(int actor) {
        double angle = scene.angle(actor);
        if (angle == angles[actor]) return;
        angles[actor] = angle;
        cos[actor] = Math.cos(angle);
        sin[actor] = Math.sin(angle);
    }

    /** Half of a rectangle's projection on an axis, given the cosine and sine between the two. */
    private static double extent(double cos, double sin) {
        return HALF_LENGTH * Math.abs(cos) + HALF_WIDTH * Math.abs(sin);
    }
}
