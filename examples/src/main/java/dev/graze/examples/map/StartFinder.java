package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.ConvexPart;
import dev.graze.api.DebugDraw;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a free spot above ground. It tries the top of each part that the world draws, so its time does not depend
 * on how far apart they are.
 */
final class StartFinder implements DebugDraw {
    /** The y of a floor's normal is below this: it is no steeper than 45°. */
    private static final double FLOOR_NORMAL = -0.7;

    /** How far above the floor the body starts, as a share of its height. */
    private static final double DROP = 0.5;

    /** Levels tend to begin at the bottom left. */
    private static final Comparator<Spot> BEST_FIRST = Comparator.comparing(Spot::isOnRoof)
            .thenComparing(Spot::isNarrow)
            .thenComparingDouble(Spot::x)
            .thenComparingDouble(spot -> -spot.y());

    private final Aabb extent;
    private final Shape body;
    private final Query<Object> query;
    private @Nullable Spot best;

    /** A position for the body. A roof is above the whole map, and a narrow floor is narrower than the body. */
    record Spot(double x, double y, boolean isOnRoof, boolean isNarrow) {}

    private StartFinder(Level level, Shape body) {
        this.body = body;
        extent = level.extent();
        query = level.world().newQuery().sensors(false).touchingCounts(false);
    }

    /** Returns where a box is free and falls onto a floor, or null if there is no such place. */
    static @Nullable Spot find(Level level, Shape body) {
        StartFinder finder = new StartFinder(level, body);
        level.drawAll(finder);
        return finder.best;
    }

    @Override
    public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
        if (collider.isSensor()) return;
        for (int i = 0; i < shape.partCount(); i++) {
            ConvexPart part = shape.part(i);
            double left = x + (part.minX() + part.maxX() - body.maxX()) / 2;
            double top = y + part.minY() - (1 + DROP) * body.maxY();
            Spot spot = new Spot(left, top, top < extent.minY(), part.maxX() - part.minX() < body.maxX());
            if ((best == null || BEST_FIRST.compare(spot, best) < 0) && lands(spot, y + part.maxY())) best = spot;
        }
    }

    /** All that matters here comes as shapes. */
    @Override
    public void line(double x1, double y1, double x2, double y2, Style style) {}

    private boolean lands(Spot spot, double bottom) {
        if (!query.shape(body, spot.x(), spot.y()).isEmpty()) return false;
        Hit<Object> hit = query.cast(body, spot.x(), spot.y(), 0, bottom - spot.y());
        return hit != null && hit.normalY() < FLOOR_NORMAL;
    }
}
