package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A crowd of circles. The last step's contacts push them apart, and only walls block their moves. */
final class Chasers<T extends @Nullable Object> {
    private static final double RADIUS = 6;
    private static final Shape BODY = Shape.circle(RADIUS);
    private static final long CHASERS = 2;
    private static final double SPEED = 2;
    private static final int SIGHT_TILES = 20;

    /** The share of an overlap that each of the two gives way. Among six neighbours, over a third would overshoot. */
    private static final double STIFFNESS = 0.3;

    /** One that is pressed back this hard stops chasing. Otherwise the rear would squeeze the front into a pile. */
    private static final double YIELDING_PUSH = 0.3;

    /** It stops at once but starts slowly, or it would ram its neighbour in every other frame. */
    private static final double ACCELERATION = 0.05;

    /** A new one first runs off its own way: pushes alone are too slow to empty a busy spawn point. */
    private static final int SCATTER_FRAMES = 120;

    private static final double SCATTER_SPEED = 4;

    /** One that sees a wall this near turns to go along it. */
    private static final double SWERVE_DISTANCE = 4 * RADIUS;

    private final World<T> world;
    private final Query<T> eyes;
    private final double sight;
    private final Random random;
    private final List<Collider<T>> bodies;

    // By collider id.
    private final double[] headingX;
    private final double[] headingY;
    private final double[] pushX;
    private final double[] pushY;
    private final double[] resistance;
    private final double[] speeds;
    private final int[] scatterFramesLeft;

    Chasers(World<T> world, TileLayer<?> walls, int capacity, Random random) {
        this.world = world;
        this.random = random;
        eyes = world.newQuery().mask(walls.layers());
        sight = SIGHT_TILES * walls.tileWidth();
        bodies = new ArrayList<>(capacity);
        int ids = world.idLimit() + capacity;
        headingX = new double[ids];
        headingY = new double[ids];
        pushX = new double[ids];
        pushY = new double[ids];
        resistance = new double[ids];
        speeds = new double[ids];
        scatterFramesLeft = new int[ids];
    }

    int count() {
        return bodies.size();
    }

    @SuppressWarnings("NullAway") // Any world takes null as data.
    void spawn(double x, double y) {
        Collider<T> body = world.add(null, BODY, x, y);
        body.setLayers(CHASERS);
        bodies.add(body);
        double angle = 2 * Math.PI * random.nextDouble();
        headingX[body.id()] = StrictMath.cos(angle);
        headingY[body.id()] = StrictMath.sin(angle);
        scatterFramesLeft[body.id()] = SCATTER_FRAMES;
    }

    /** Plays one frame, which ends with a step. */
    void chase(double targetX, double targetY) {
        for (int i = 0; i < bodies.size(); i++) aim(bodies.get(i), targetX, targetY);
        List<Contact<T>> contacts = world.contacts();
        for (int i = 0; i < contacts.size(); i++) separate(contacts.get(i));
        for (int i = 0; i < bodies.size(); i++) move(bodies.get(i));
        world.step();
    }

    private void aim(Collider<T> body, double targetX, double targetY) {
        double x = body.x();
        double y = body.y();
        double distance = Math.max(RADIUS, length(targetX - x, targetY - y));
        double towardsX = (targetX - x) / distance;
        double towardsY = (targetY - y) / distance;
        double reach = Math.min(sight, distance);
        Hit<T> wall = eyes.ray(x, y, x + towardsX * reach, y + towardsY * reach);
        if (scatterFramesLeft[body.id()] > 0) return;
        if (wall != null && wall.time() * reach < SWERVE_DISTANCE) {
            double way = Math.copySign(1, towardsY * wall.normalX() - towardsX * wall.normalY());
            towardsX = -way * wall.normalY();
            towardsY = way * wall.normalX();
        }
        headingX[body.id()] = towardsX;
        headingY[body.id()] = towardsY;
    }

    private void separate(Contact<T> contact) {
        Collider<T> a = contact.a();
        Collider<T> b = contact.b();
        if (b.isStatic()) return;
        double normalX = contact.normalX();
        double normalY = contact.normalY();
        if (a.x() == b.x() && a.y() == b.y()) {
            // Equal centres always get the same normal, which would string the crowd out in a line.
            normalX = 2 * random.nextDouble() - 1;
            normalY = 2 * random.nextDouble() - 1;
        }
        double share = STIFFNESS * contact.depth();
        push(a.id(), share * normalX, share * normalY);
        push(b.id(), -share * normalX, -share * normalY);
    }

    private void push(int id, double dx, double dy) {
        pushX[id] += dx;
        pushY[id] += dy;
        resistance[id] += Math.max(0, -dx * headingX[id] - dy * headingY[id]);
    }

    private void move(Collider<T> body) {
        int id = body.id();
        double speed = Math.min(speeds[id] + ACCELERATION, SPEED * Math.max(0, 1 - resistance[id] / YIELDING_PUSH));
        speeds[id] = speed;
        if (scatterFramesLeft[id] > 0) {
            scatterFramesLeft[id]--;
            speed = SCATTER_SPEED;
        }
        // Many neighbours on one side must not throw it further than its radius.
        double limit = RADIUS / Math.max(RADIUS, length(pushX[id], pushY[id]));
        // With only the walls in its mask, the move does not even search the crowd.
        body.setMask(~CHASERS);
        world.move(body, speed * headingX[id] + limit * pushX[id], speed * headingY[id] + limit * pushY[id]);
        body.setMask(-1);
        pushX[id] = 0;
        pushY[id] = 0;
        resistance[id] = 0;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
