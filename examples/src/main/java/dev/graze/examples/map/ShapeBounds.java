package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.DebugDraw;
import dev.graze.api.Shape;
import java.util.DoubleSummaryStatistics;

/** Finds where a level has shapes. A tile layer's own bounds are those of its whole grid, which may be nearly empty. */
final class ShapeBounds implements DebugDraw {
    private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();

    private ShapeBounds() {}

    /** Returns the bounds of a level's shapes, or its extent if it has none. */
    static Aabb of(Level level) {
        ShapeBounds found = new ShapeBounds();
        level.drawAll(found);
        if (found.xs.getCount() == 0) return level.extent();
        return new Aabb(found.xs.getMin(), found.ys.getMin(), found.xs.getMax(), found.ys.getMax());
    }

    @Override
    public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
        line(x + shape.minX(), y + shape.minY(), x + shape.maxX(), y + shape.maxY(), style);
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Style style) {
        xs.accept(x1);
        xs.accept(x2);
        ys.accept(y1);
        ys.accept(y2);
    }
}
