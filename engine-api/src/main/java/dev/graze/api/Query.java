package dev.graze.api;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks a world what is at a place or along a path. Make one with {@link World#newQuery()} and keep it: its settings
 * last, and once its buffers have grown it allocates nothing.
 *
 * <p>It sees every change at once, with or without a step, and never finds a disabled collider. While nothing
 * changes the world, many threads may query, each with its own query. A number that is not finite, or a negative size,
 * gets an {@link IllegalArgumentException}.
 *
 * <p>A result is unmodifiable and valid until this query's next search, of any kind; reading it later may throw. Until
 * then the query keeps the result's colliders and their data alive, removed or not, as it keeps its filter and the
 * ignored collider. Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Query<T extends @Nullable Object> {
    /** Finds only colliders on one of these layers, and returns this query. Default: all. */
    Query<T> mask(long bits);

    /** Returns the layers that are searched. */
    long mask();

    /**
     * Finds only colliders that pass a test, or all for null, and returns this query. The test may be asked about
     * colliders that are merely near, in any order. It may use another query, but not change the world.
     */
    Query<T> filter(@Nullable Predicate<? super Collider<T>> filter);

    /** Returns the filter, or null if there is none. */
    @Nullable
    Predicate<? super Collider<T>> filter();

    /**
     * Leaves one collider and its children out, in place of any before, or none for null, and returns this query.
     *
     * @throws IllegalArgumentException if it belongs to another world
     */
    Query<T> ignore(@Nullable Collider<T> collider);

    /** Returns the collider that is left out, or null. */
    @Nullable
    Collider<T> ignored();

    /**
     * Sets whether every search finds sensors, and returns this query. Default: rays and casts skip them, and the other
     * searches find them.
     */
    Query<T> sensors(boolean found);

    /** Returns whether the queries for an area, a point or the nearest find sensors. */
    boolean findsSensors();

    /** Returns whether rays and casts hit sensors. */
    boolean hitsSensors();

    /**
     * Sets whether a box, circle or shape finds what it only touches, and returns this query. Default: it does so
     * where a contact would: if the world counts touching, and the collider is no sensor.
     */
    Query<T> touchingCounts(boolean counts);

    /** Returns whether an area finds a solid collider that it only touches. */
    boolean touchingCounts();

    /** Returns the colliders that hold a point, by id. Boxes and tiles hold their minimum edges, not their maximum. */
    List<Collider<T>> point(double x, double y);

    /** Returns the colliders that meet a box, given by its minimum corner and its size, by id. */
    List<Collider<T>> box(double x, double y, double width, double height);

    /** Returns the colliders that meet a circle, by id. */
    List<Collider<T>> circle(double x, double y, double radius);

    /** Returns the colliders that meet a shape at a position, by id. */
    List<Collider<T>> shape(Shape shape, double x, double y);

    /** Returns the tiles that meet a box, by layer id, then row, then column. */
    List<Tile<T>> tiles(double x, double y, double width, double height);

    /** Returns the tiles that meet a shape at a position, by layer id, then row, then column. */
    List<Tile<T>> tiles(Shape shape, double x, double y);

    /**
     * Returns up to {@code k} colliders by their {@link Collider#distanceTo distance} from a point, ties by id.
     *
     * @param maxDistance the greatest distance that counts; may be infinite
     */
    List<Collider<T>> nearest(double x, double y, int k, double maxDistance);

    /**
     * Returns the first hit on the way from one point to another, or null. One-way colliders are obeyed. Shapes are
     * closed, so no ray slips between flush walls. One that starts inside, or on a joint, hits at time 0; one that
     * starts on the boundary and leaves does not hit.
     */
    @Nullable
    Hit<T> ray(double x1, double y1, double x2, double y2);

    /** Returns a {@link #ray}'s first hit with each collider, by time, ties by id, but first that of {@code ray}. */
    List<Hit<T>> rayAll(double x1, double y1, double x2, double y2);

    /**
     * Returns the first hit of a shape that travels from (x, y) by (dx, dy), or null. Sliding along a surface, leaving
     * it and merely ending in touch are no hits. A shape that starts inside hits at time 0. One-way colliders are
     * obeyed.
     */
    @Nullable
    Hit<T> cast(Shape shape, double x, double y, double dx, double dy);

    /**
     * Like {@link #cast(Shape, double, double, double, double)}, with a collider's shape, rotation and position. It
     * leaves out that collider and its parent, siblings or children. What else it hits is up to this query's settings.
     *
     * @throws IllegalArgumentException for a tile layer, or a collider of another world
     * @throws IllegalStateException if it has been removed
     */
    @Nullable
    Hit<T> cast(Collider<T> collider, double dx, double dy);

    /**
     * Returns a {@linkplain #cast(Shape, double, double, double, double) cast}'s first hit with each collider, in the
     * order of {@link #rayAll}.
     */
    List<Hit<T>> castAll(Shape shape, double x, double y, double dx, double dy);

    /**
     * Returns what a collider meets where it is now, with no step: the contacts that a step would give it with those
     * that this query finds, leaving aside the way of a swept one. It is {@link Contact#a()} in each, and they are
     * ordered by the other's id. A disabled collider has none.
     *
     * @throws IllegalArgumentException for a collider of another world
     * @throws IllegalStateException if it has been removed
     */
    List<Contact<T>> contacts(Collider<T> collider);

    /**
     * Returns the distance between two colliders, or their nearest tiles, whatever this query's settings are. It
     * counts as a search, so inside a loop over a result use a second query.
     *
     * @throws IllegalArgumentException for a collider of another world
     * @throws IllegalStateException if one has been removed
     */
    Distance distance(Collider<T> a, Collider<T> b);

    /**
     * Visits each pair of the colliders that this query finds, tile layers aside, whose bounds have their centres
     * within a distance: once, in order of (lower id, higher id). The visitor may use another query, but not change the
     * world.
     *
     * @param distance the greatest distance that counts; may be infinite
     * @throws IllegalStateException before any visit, if there are more pairs than 16 times {@code maxContacts}
     */
    void pairsWithin(double distance, PairVisitor out);

    /** Hears the pairs of {@link #pairsWithin}. This interface gains only default methods. */
    @FunctionalInterface
    interface PairVisitor {
        /** Takes two ids, and the way from the centre of the lower's bounds to that of the higher's. */
        void visit(int lowId, int highId, double dx, double dy);
    }

    /**
     * The shortest line between two colliders. If they meet, both its ends are one point that they share. It is reused.
     * Graze implements this interface, and it may gain methods.
     */
    interface Distance {
        /** Returns the length: 0 if they meet. It is infinite for a layer with no tile, and the ends are then NaN. */
        double length();

        /** Returns x of the end on a. */
        double ax();

        /** Returns y of the end on a. */
        double ay();

        /** Returns x of the end on b. */
        double bx();

        /** Returns y of the end on b. */
        double by();
    }
}
