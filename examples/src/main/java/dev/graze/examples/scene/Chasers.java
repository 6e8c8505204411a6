package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import org.jspecify.annotations.Nullable;

/**
 * A crowd of circles of three weights that chase a point, and swerve round walls.
 *
 * @param <T> the game's data on each collider
 */
public final class Chasers<T extends @Nullable Object> {

    private static final double RADIUS = 6;
    private static final Shape BODY = Shape.circle(RADIUS);
    private static final long LAYER = 2;
    private static final double SPEED = 2;

    /** A chaser that sees a wall this near turns to go along it. */
    private static final double SIGHT = 4 * RADIUS;

    private final World<T> world;
    private final Query<T> wallQuery;
    private final int[] ids;
    private final double[] xs;
    private final double[] ys;
    private final double[] dxs;
    private final double[] dys;
    private int count;

    public Chasers(World<T> world, TileLayer<?> walls, int capacity) {
        this.world = world;
        wallQuery = world.newQuery().mask(walls.layers());
        ids = new int[capacity];
        xs = new double[capacity];
        ys = new double[capacity];
        dxs = new double[capacity];
        dys = new double[capacity];
    }

    public int count() {
        return count;
    }

    /** Adds a chaser at the free place nearest to a point. One in 10 is heavy, and one in 50 heavier still. */
    public void spawn(T data, double x, double y) {
        Collider<T> body = world.add(data, BODY, x, y);
        body.setWeight(count % 50 == 0 ? 9 : count % 10 == 0 ? 3 : 1);
        world.placeNear(body, x, y, Double.POSITIVE_INFINITY);
        join(body);
    }

    /** Makes a collider a member, and returns its number. */
    public int join(Collider<T> body) {
        body.setLayers(LAYER);
        ids[count] = body.id();
        return count++;
    }

    /** Turns all members towards a point. */
    public void aim(double targetX, double targetY) {
        world.getPositions(ids, xs, ys, count);
        for (int i = 0; i < count; i++) {
            double distance = Math.max(
                    RADIUS, Math.sqrt((targetX - xs[i]) * (targetX - xs[i]) + (targetY - ys[i]) * (targetY - ys[i])));
            double x = (targetX - xs[i]) / distance;
            double y = (targetY - ys[i]) / distance;
            Hit<T> wall = wallQuery.ray(xs[i], ys[i], xs[i] + x * SIGHT, ys[i] + y * SIGHT);
            if (wall == null) {
                steer(i, SPEED * x, SPEED * y);
            } else {
                double along = Math.copySign(SPEED, y * wall.normalX() - x * wall.normalY());
                steer(i, -along * wall.normalY(), along * wall.normalX());
            }
        }
    }

    /** Sets the wish of one member. */
    public void steer(int member, double dx, double dy) {
        dxs[member] = dx;
        dys[member] = dy;
    }

    public void move() {
        world.moveCrowd(ids, dxs, dys, count);
    }
}
