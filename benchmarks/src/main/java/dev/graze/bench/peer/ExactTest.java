package dev.graze.bench.peer;

import dev.graze.api.Region;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Circles;
import dev.graze.examples.scene.Spinners;

/**
 * The test that an index leaves to its user, here for boxes. A subclass knows the one shape of its scene, and so does
 * less work than a library's general narrowphase.
 */
class ExactTest {
    /** The actors' boxes, which the driver keeps up to date. */
    final Rects bounds;

    ExactTest(Rects bounds) {
        this.bounds = bounds;
    }

    static ExactTest of(BoxScene scene, Rects bounds) {
        if (scene instanceof Spinners spinners) return new RectangleOverlap(spinners, bounds);
        return scene instanceof Circles ? new CircleOverlap(scene.boxes().movers, bounds) : new ExactTest(bounds);
    }

    /** Whether a shape can change while its box stays where it is. */
    boolean rotates() {
        return false;
    }

    /** Takes the lower index first. */
    boolean touch(int a, int b) {
        return bounds.meet(a, b);
    }

    /** Returns the region of {@code a} against {@code b}, which touch. */
    Region region(int a, int b) {
        return region(a, bounds.minX(b), bounds.minY(b), bounds.maxX(b), bounds.maxY(b));
    }

    /** Follows the rule of {@link Region}, with y down. */
    final Region region(int a, double minX, double minY, double maxX, double maxY) {
        double x = bounds.centreX(a);
        double y = bounds.centreY(a);
        if ((x <= minX || x >= maxX) && (y <= minY || y >= maxY)) {
            if (x <= minX) return y <= minY ? Region.TOP_LEFT : Region.BOTTOM_LEFT;
            return y <= minY ? Region.TOP_RIGHT : Region.BOTTOM_RIGHT;
        }
        if (x < minX || x > maxX) return x < minX ? Region.LEFT : Region.RIGHT;
        if (y < minY || y > maxY) return y < minY ? Region.TOP : Region.BOTTOM;
        return Region.CENTER;
    }
}
