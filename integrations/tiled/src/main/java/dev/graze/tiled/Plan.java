package dev.graze.tiled;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.tiled.Budget.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One load. All that can fail, the game's own code included, runs while it is planned and before the world is touched.
 */
final class Plan<T extends @Nullable Object> {
    final TiledFile map;
    final double scale;
    final boolean isFlipped;
    final Affine toWorld;
    final Budget budget = new Budget();
    final Figures figures = new Figures(budget);
    final Function<MapPiece, Role> roleOf;
    final Function<? super MapPiece, ? extends T> dataOf;
    private final @Nullable Consumer<? super TiledException> onBroken;
    private final List<Step<T>> steps = new ArrayList<>();

    /** Adds colliders to a world, and each of them to a list. */
    interface Step<T extends @Nullable Object> {
        void run(World<T> world, List<Collider<T>> added);
    }

    Plan(
            TiledFile map,
            double scale,
            YAxis axis,
            Function<MapPiece, Role> roleOf,
            Function<? super MapPiece, ? extends T> dataOf,
            @Nullable Consumer<? super TiledException> onBroken) {
        this.map = map;
        this.scale = scale;
        this.roleOf = roleOf;
        this.dataOf = dataOf;
        this.onBroken = onBroken;
        isFlipped = axis == YAxis.UP;
        toWorld = scaledFrom((double) map.rows() * map.tileHeight());
    }

    static void give(Collider<?> collider, Role role) {
        if (role == Role.SENSOR) collider.setSensor(true);
        if (role == Role.ONE_WAY) collider.setOneWay(Side.TOP);
    }

    /** Returns the map from pixels to the world's unit. If y is up, the pixels of a height come to lie above 0. */
    Affine scaledFrom(double height) {
        return (isFlipped ? Affine.IDENTITY.scaled(1, -1).translated(0, height) : Affine.IDENTITY).scaled(scale, scale);
    }

    void add(TiledLayer layer) {
        try {
            if (layer.isTileLayer()) steps.add(new TilePlan<>(this, layer));
            for (TiledObject object : layer.objects()) add(new MapPiece(layer, object, object.tile()), object);
        } catch (TiledException e) {
            throw e.in(map.source + ": " + layer);
        }
    }

    /** Returns a piece's shape, or null if it is broken and the game skips such pieces. */
    @Nullable
    Shape shapeOf(MapPiece piece, Supplier<Shape> maker) {
        try {
            return maker.get();
        } catch (TiledException e) {
            String place = String.valueOf(piece.object() != null ? piece.object() : piece.tile());
            if (onBroken == null || e.isOverLimit()) throw e.in(place);
            onBroken.accept(e.skippedIn(map.source + ": " + piece.layer() + ": " + place));
            return null;
        }
    }

    LoadedMap<T> carryOut(World<T> world) {
        List<Collider<T>> added = new ArrayList<>();
        boolean isDone = false;
        try {
            for (Step<T> step : steps) step.run(world, added);
            isDone = true;
        } finally {
            if (!isDone) added.forEach(Collider::remove);
        }
        return new LoadedMap<>(added, toWorld);
    }

    private void add(MapPiece piece, TiledObject object) {
        Role role = roleOf.apply(piece);
        double x = toWorld.x(object.x(), object.y());
        double y = toWorld.y(object.x(), object.y());
        Shape shape =
                role == Role.NONE ? null : shapeOf(piece, () -> withinWorld(figures.of(object, scaledFrom(0)), x, y));
        if (shape == null) return;
        budget.spend(Limit.COLLIDERS, 1);
        T data = dataOf.apply(piece);
        steps.add((world, added) -> {
            // As everywhere in Graze, a box has its position at its minimum corner.
            Collider<T> collider = shape.isBox()
                    ? world.addStatic(
                            data,
                            Shape.box(shape.maxX() - shape.minX(), shape.maxY() - shape.minY()),
                            x + shape.minX(),
                            y + shape.minY())
                    : world.addStatic(data, shape, x, y);
            added.add(collider);
            give(collider, role);
        });
    }

    private static Shape withinWorld(Shape shape, double x, double y) {
        Extent extent = new Extent();
        extent.add(x, y);
        extent.add(x + shape.minX(), y + shape.minY());
        extent.add(x + shape.maxX(), y + shape.maxY());
        extent.requireWithinWorld();
        return shape;
    }
}
