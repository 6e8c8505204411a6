package dev.graze.examples.picture;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The part of a world that a picture shows: all of it if a typical box stays legible, and else its busiest place.
 *
 * @param scale pixels per unit
 * @param whole whether nothing is left out
 */
record Framing(double centreX, double centreY, double scale, boolean whole) {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private static final int MARGIN = 12;
    private static final double LEGIBLE_PIXELS = 7;
    private static final double CLOSE_UP_PIXELS = 22;

    /** Frames a world. {@code known} is all that it will ever cover, or null to go by its colliders now. */
    static Framing of(World<?> world, @Nullable Aabb known) {
        List<? extends Collider<?>> all = world.colliders();
        if (all.isEmpty()) return new Framing(0, 0, 1, true);
        Aabb extent = known != null ? known : Extents.of(all);
        double fit = Math.min((WIDTH - 2 * MARGIN) / extent.width(), (HEIGHT - 2 * MARGIN) / extent.height());
        if (Double.isInfinite(fit)) fit = 1;
        double typical = medianSize(all);
        if (typical == 0 || typical * fit >= LEGIBLE_PIXELS) {
            return new Framing(extent.minX() + extent.width() / 2, extent.minY() + extent.height() / 2, fit, true);
        }
        double scale = CLOSE_UP_PIXELS / typical;
        List<Collider<?>> busiest = busiest(world, HEIGHT / scale);
        return new Framing(
                within(middle(busiest, Collider::minX), extent.minX(), extent.maxX(), WIDTH / scale),
                within(middle(busiest, Collider::minY), extent.minY(), extent.maxY(), HEIGHT / scale),
                scale,
                false);
    }

    Viewport viewport(YAxis yAxis) {
        return new Viewport(centreX, centreY, scale, WIDTH, HEIGHT, yAxis);
    }

    /** Returns the movers in the square with the most contacts or, if nothing touches, with the most movers. */
    private static List<Collider<?>> busiest(World<?> world, double squareSize) {
        List<Collider<?>> movers = new ArrayList<>();
        for (Contact<?> contact : world.contacts()) {
            // A long bar's corner says little about where it is touched.
            boolean moverIsSmaller = sizeOf(contact.a()) <= sizeOf(contact.b());
            movers.add(moverIsSmaller ? contact.a() : contact.b());
        }
        if (movers.isEmpty()) {
            world.colliders().stream().filter(c -> !c.isStatic()).forEach(movers::add);
        }
        if (movers.isEmpty()) movers.addAll(world.colliders());

        Map<Square, List<Collider<?>>> squares = new LinkedHashMap<>();
        for (Collider<?> mover : movers) {
            Square square = new Square(Math.floor(mover.minX() / squareSize), Math.floor(mover.minY() / squareSize));
            squares.computeIfAbsent(square, unused -> new ArrayList<>()).add(mover);
        }
        return squares.values().stream()
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** Shifts a centre so that the view wastes no room beyond the world's edges. */
    private static double within(double centre, double min, double max, double span) {
        return max - min <= span ? (min + max) / 2 : Math.max(min + span / 2, Math.min(max - span / 2, centre));
    }

    private static double middle(List<Collider<?>> colliders, ToDoubleFunction<Collider<?>> coordinate) {
        DoubleSummaryStatistics range =
                colliders.stream().mapToDouble(coordinate).summaryStatistics();
        return (range.getMin() + range.getMax()) / 2;
    }

    private static double medianSize(List<? extends Collider<?>> colliders) {
        return colliders.stream().mapToDouble(Framing::sizeOf).sorted().toArray()[colliders.size() / 2];
    }

    private static double sizeOf(Collider<?> collider) {
        return Math.max(collider.maxX() - collider.minX(), collider.maxY() - collider.minY());
    }

    private record Square(double column, double row) {}
}
