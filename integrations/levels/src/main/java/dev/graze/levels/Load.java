package dev.graze.levels;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.levels.Budget.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One load of a level. All that can fail, the game's own code included, runs while it is planned and before the world
 * is touched.
 *
 * @param <T> the game's data on each collider
 */
public final class Load<T extends @Nullable Object> {

    /** Adds colliders to a world, and each of them to a list. */
    interface Addition<T extends @Nullable Object> {
        void addTo(World<T> world, List<Collider<T>> added);
    }

    public final Budget budget = new Budget();

    /** From the level's pixels, with y down, to the world. */
    public final Affine toWorld;

    final double scale;
    final boolean isFlipped;
    private final World<T> world;
    private final List<Addition<T>> additions = new ArrayList<>();

    /** Starts a load. A world with y up gets the level flipped, with the pixel row {@code bottom} at the offset. */
    public Load(World<T> world, Placement placement, double bottom) {
        this.world = Objects.requireNonNull(world, "world");
        scale = placement.scale();
        isFlipped = world.yAxis() == YAxis.UP;
        toWorld = scaledFrom(bottom).translated(placement.offsetX(), placement.offsetY());
    }

    /** Returns the map from pixels to the world's unit. If y is up, it flips them, with {@code height} at 0. */
    public Affine scaledFrom(double height) {
        return (isFlipped ? Affine.IDENTITY.scaled(1, -1).translated(0, height) : Affine.IDENTITY).scaled(scale, scale);
    }

    /** Refuses a shape in the world's unit that no world could hold at a place in pixels. */
    public void requireWithinWorld(Shape shape, double pixelX, double pixelY) {
        double x = toWorld.x(pixelX, pixelY);
        double y = toWorld.y(pixelX, pixelY);
        Extent.of(x, y, x + shape.minX(), y + shape.minY(), x + shape.maxX(), y + shape.maxY())
                .requireWithinWorld();
    }

    /**
     * Plans a collider of a shape in the world's unit, at a place in pixels. The side counts only for a one-way one.
     */
    public void add(Shape shape, double pixelX, double pixelY, Blocking blocking, Side side, T data) {
        requireWithinWorld(shape, pixelX, pixelY);
        budget.spend(Limit.COLLIDERS, 1);
        double x = toWorld.x(pixelX, pixelY);
        double y = toWorld.y(pixelX, pixelY);
        additions.add((target, added) -> {
            // As everywhere in Graze, a box has its position at its minimum corner.
            Collider<T> collider = shape.isBox()
                    ? target.addStatic(
                            data,
                            Shape.box(shape.maxX() - shape.minX(), shape.maxY() - shape.minY()),
                            x + shape.minX(),
                            y + shape.minY())
                    : target.addStatic(data, shape, x, y);
            added.add(collider);
            blocking.applyTo(collider, side);
        });
    }

    /** Plans the tile layers of a grid. */
    public void add(Grid<T> grid) {
        additions.add(new GridPlan<>(this, grid));
    }

    /** Adds all that is planned, or else nothing, and returns the colliders. */
    public List<Collider<T>> carryOut() {
        List<Collider<T>> added = new ArrayList<>();
        boolean isDone = false;
        try {
            for (Addition<T> addition : additions) addition.addTo(world, added);
            isDone = true;
        } finally {
            if (!isDone) added.forEach(Collider::remove);
        }
        return List.copyOf(added);
    }
}
