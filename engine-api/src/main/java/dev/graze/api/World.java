package dev.graze.api;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Colliders and the contacts between them. The game sets positions and calls {@link #step()}; listeners then hear what
 * touches what, and on which side. {@code Graze.world()} makes one.
 *
 * <p>The same calls give the same results in the same order. A refused call changes nothing. Once its buffers have
 * grown, a step allocates nothing. One thread at a time may change a world.
 *
 * <p>The world keeps a collider, and so its data, alive until it is removed and its ends are delivered. After that only
 * a {@link Snapshot} that has it, a {@link Query} that ignores it, and a result that is still valid keep it. Graze
 * implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface World<T extends @Nullable Object> {
    /**
     * Adds a collider that is expected to move.
     *
     * @param data anything that the game wants back from {@link Collider#data()}; may be null
     * @throws IllegalArgumentException if a coordinate is not finite, or the collider would reach beyond ±1e12
     */
    Collider<T> add(T data, Shape shape, double x, double y);

    /**
     * Adds a part of the level, otherwise like {@link #add}. Two static colliders never pair, and one costs a step
     * nothing while it stays as it is. It may still be moved and changed.
     */
    Collider<T> addStatic(T data, Shape shape, double x, double y);

    /**
     * Adds an empty grid of tiles as one static collider, with its minimum corner at (x, y). It takes two bytes per
     * cell.
     *
     * @throws IllegalArgumentException if a count or a size is not above 0, there are more than 2^30 cells, or the grid
     *     would reach beyond ±1e12
     */
    TileLayer<T> addTiles(T data, int columns, int rows, double tileWidth, double tileHeight, double x, double y);

    /**
     * Puts collider {@code ids[i]} at {@code (xs[i], ys[i])} for each i below {@code count}: all of them or none.
     *
     * @throws IllegalArgumentException if an id is free, an array is too short, or a position is refused
     * @throws IllegalStateException if one is a {@linkplain Collider#attachTo child}
     */
    void setPositions(int[] ids, double[] xs, double[] ys, int count);

    /**
     * Like the {@code double} form, but leaves a coordinate alone if {@code (float) current == given}. A game that
     * stores floats thus keeps its resting contacts.
     */
    void setPositions(int[] ids, float[] xs, float[] ys, int count);

    /**
     * Reads the position of collider {@code ids[i]} into {@code xs[i]} and {@code ys[i]} for each i below {@code
     * count}: all of them or none.
     *
     * @throws IllegalArgumentException if an id is free or an array is too short
     */
    void getPositions(int[] ids, double[] xs, double[] ys, int count);

    /** Like the {@code double} form, rounded to the nearest floats. Setting those back changes nothing. */
    void getPositions(int[] ids, float[] xs, float[] ys, int count);

    /** Returns the number of colliders, the disabled ones included. */
    int size();

    /** Returns a number above every id that has been in use: the length for the game's own arrays. */
    int idLimit();

    /** Returns the collider with an id, or null if there is none or it has been removed. */
    @Nullable
    Collider<T> collider(int id);

    /**
     * Returns all colliders by id. The list is unmodifiable and reused: it keeps its content until this method is
     * called again, so a loop over it may add and remove. A for-each loop that calls it again goes on with the next
     * higher id.
     */
    List<Collider<T>> colliders();

    /** Removes each collider. Listeners stay, and hear the ends in the next step. */
    void clear();

    /** Adds a listener for all contacts. Those that are already open begin for it in the next step. */
    Subscription addListener(ContactListener<T> listener);

    /**
     * Adds a listener for contacts between a collider on one of {@code layersA}, which it gets as {@link Contact#a()},
     * and one on one of {@code layersB}. If both orders match it is called once, in the default order.
     */
    Subscription addListener(long layersA, long layersB, ContactListener<T> listener);

    /**
     * Sets a test that touching pairs must pass to be contacts, or null for none. Each step asks it about each such
     * pair, in the default order of {@link Contact#a()} and on the caller's thread, and each move about those near it.
     * It must not change the world.
     */
    void setPairFilter(@Nullable BiPredicate<Collider<T>, Collider<T>> filter);

    /** Returns the pair filter, or null if there is none. */
    @Nullable
    BiPredicate<Collider<T>, Collider<T>> pairFilter();

    /**
     * Finds all contacts, then tells the listeners: first all ends, then begins and stays mixed, both runs in order of
     * (lower id, higher id). If a listener throws, the remaining events are delivered and the first exception is
     * rethrown, with up to 1,000 later ones as suppressed.
     *
     * @throws IllegalStateException inside a listener or a filter, or if more pairs touch than {@code maxContacts};
     *     the world then stays as it was
     */
    void step();

    /** Returns what the last step had to do: all zero before the first. The object is reused. */
    Stats stats();

    /**
     * Returns the contacts of the last step in order of (lower id, higher id). The list is unmodifiable and reused: it
     * and its contacts are valid until the next step or restore.
     */
    List<Contact<T>> contacts();

    /**
     * Moves a collider by (dx, dy) without letting it pass through anything, at any speed. It meets only colliders that
     * pair with it; it crosses sensors and those outside its solid mask, and slides on the rest. It needs no step.
     *
     * <p>It ends touching what stopped it. If it starts inside something it may leave or go sideways, but not further
     * in. After 16 blocking impacts it stops where it is.
     *
     * @throws IllegalArgumentException for a tile layer, a shape without area, another world's collider, or a
     *     displacement that is not finite or leads beyond ±1e12
     * @throws IllegalStateException for a {@linkplain Collider#attachTo child}
     */
    Move<T> move(Collider<T> collider, double dx, double dy);

    /** Like {@link #move(Collider, double, double)}, with the game's own response to each collider that pairs. */
    Move<T> move(Collider<T> collider, double dx, double dy, MoveFilter<T> filter);

    /**
     * Returns what {@link #move(Collider, double, double)} would, and moves nothing. The result is valid until the next
     * {@code testMove} of any collider in this world, and leaves the collider's own last move valid.
     */
    Move<T> testMove(Collider<T> collider, double dx, double dy);

    /** Like {@link #testMove(Collider, double, double)}, with the game's own responses. */
    Move<T> testMove(Collider<T> collider, double dx, double dy, MoveFilter<T> filter);

    /**
     * Moves a collider to the nearest place where it overlaps nothing that is solid to it, and returns whether it is
     * now free. It passes through no wall that it did not overlap. If there is no way out, as in a long slot that is
     * too narrow, it stays where it is.
     *
     * @throws IllegalStateException for a {@linkplain Collider#attachTo child}
     */
    boolean pushOut(Collider<T> collider);

    /**
     * Teleports a collider to a place near (x, y) where it overlaps nothing that is solid to it, also beyond walls: for
     * spawning. Within three times its size it finds the nearest. Further out it tries places that are half its
     * thickness apart, or 1/64 of their distance. If it finds none within a distance, it returns false and changes
     * nothing. A disabled or static collider is placed as if it were an enabled mover.
     *
     * @param maxDistance the greatest distance that counts; may be infinite
     * @throws IllegalArgumentException for a tile layer, a shape without area or another world's collider
     * @throws IllegalStateException for a {@linkplain Collider#attachTo child}
     */
    boolean placeNear(Collider<T> collider, double x, double y, double maxDistance);

    /**
     * Moves many colliders that push each other aside instead of blocking. Member {@code ids[i]} wishes to go by {@code
     * (dxs[i], dys[i])}, for each i below {@code count}.
     *
     * <p>Members that pair, overlap at the start and are no sensors part along their contact's normal, the {@linkplain
     * Collider#setWeight lighter} further. A wish shrinks with the push against it. Members and their children never
     * block members; all else does, as in {@link #move}. The order of the ids does not matter, nothing is remembered
     * between calls, and disabled members are skipped. It needs no step, and uses the world's threads.
     *
     * @throws IllegalArgumentException if an array is too short; for a repeated or free id, a static or a walker; and
     *     for what {@code move} refuses
     * @throws IllegalStateException for a {@linkplain Collider#attachTo child}, or if more pairs overlap than 16 times
     *     {@code maxContacts}
     */
    void moveCrowd(int[] ids, double[] dxs, double[] dys, int count);

    /** Like the {@code double} form. */
    void moveCrowd(int[] ids, float[] dxs, float[] dys, int count);

    /**
     * Makes a collider a character, until it is removed. A collider has one walker: a second call returns the same.
     *
     * @throws IllegalArgumentException for a static collider, a child, a shape without area or another world's collider
     */
    Walker<T> newWalker(Collider<T> collider);

    /**
     * Moves a collider by (dx, dy), whatever is there. It carries each walker that rests on it, and those that rest on
     * them, and pushes each walker in its way. One that cannot give way stops at the wall and is {@link
     * Walker#crushed()}. The collider and its solid children are one platform. If a filter throws, nothing has moved.
     *
     * @throws IllegalStateException for a {@linkplain Collider#attachTo child}
     */
    void movePlatform(Collider<T> platform, double dx, double dy);

    /**
     * Like {@link #movePlatform(Collider, double, double)}, and also turns it by an angle about its origin. Each rider
     * goes along with the point under its feet, and does not turn.
     *
     * @throws IllegalArgumentException for more than a quarter turn, or any turn of a tile layer or a walker
     */
    void movePlatform(Collider<T> platform, double dx, double dy, double radians);

    /** Returns a new query, with the default settings. */
    Query<T> newQuery();

    /**
     * Draws what meets a view, given by its minimum corner and its size: the enabled colliders and tiles by id, then
     * the contacts of the last step whose point is in it. The renderer must not change the world.
     */
    void draw(DebugDraw out, double x, double y, double width, double height);

    /**
     * Saves the colliders with all their settings, the ids, tiles, walkers, contacts and pending ends, and the pair
     * filter. What has not changed since the last snapshot or restore is shared with that one, not copied.
     *
     * @throws IllegalStateException inside a listener or a filter
     */
    Snapshot snapshot();

    /**
     * Like {@link #snapshot()}, but overwrites and returns an older one. Once its buffers have grown it allocates
     * nothing.
     *
     * @throws IllegalArgumentException for another world's snapshot
     */
    Snapshot snapshot(Snapshot reuse);

    /**
     * Goes back, or forward, to a snapshot: the same calls then give the same results and events. Its colliders have
     * the same handles and data objects again, and all others become removed. It fires no events. A listener goes on
     * from what it had heard at the snapshot, and one added since has heard nothing. Listeners, queries and what is
     * inside the data are left alone; earlier contacts, moves and query results are no longer valid.
     *
     * @throws IllegalArgumentException for another world's snapshot
     * @throws IllegalStateException inside a listener or a filter
     */
    void restore(Snapshot snapshot);

    /**
     * Returns a hash of the colliders, tiles, walkers and contacts, to tell whether two worlds have drifted apart. It
     * ignores data, listeners and filters. It is the same on every JVM, but may differ between versions of Graze. It
     * reads every collider.
     */
    long checksum();

    /**
     * Writes all that a {@link #snapshot()} holds but the filters, for {@code Graze.Builder.read} of this release or
     * any later one. Nothing reaches the stream until all data has been written. It is flushed, and left open.
     *
     * @param data is called once for each collider, by id: also for null and shared data, and for a removed collider
     *     whose ends are pending. It is called once more where a pending end still shows data that was replaced
     * @throws IOException from the stream or the data, and for a world of more than 2 GB
     * @throws IllegalStateException inside a listener or a filter
     */
    void write(OutputStream out, DataWriter<T> data) throws IOException;

    /** Returns which way y grows. */
    YAxis yAxis();

    /** Returns whether shapes that only share a boundary have a contact. */
    boolean touchingCounts();

    /**
     * The work of a step, to explain a slow one. It is not deterministic: never let the game depend on it. Graze
     * implements this interface, and it may gain methods.
     */
    interface Stats {
        /** Returns the number of enabled colliders that were not static. */
        int movers();

        /** Returns how many pairs were tested exactly. Far more than the contacts means many near misses. */
        long candidates();

        /** Returns the number of contacts. */
        int contacts();
    }

    /**
     * Writes the game's data into a saved world. This interface gains only default methods.
     *
     * @param <T> the game's data on each collider
     */
    @FunctionalInterface
    interface DataWriter<T extends @Nullable Object> {
        /** Writes one collider's data. It must not change the world. */
        void write(DataOutput out, T data) throws IOException;
    }

    /**
     * Reads the game's data from a saved world. This interface gains only default methods.
     *
     * @param <T> the game's data on each collider
     */
    @FunctionalInterface
    interface DataReader<T extends @Nullable Object> {
        /**
         * Reads what one call of the {@link DataWriter} wrote. It may read less; reading more is an {@link
         * IOException}.
         */
        T read(DataInput in) throws IOException;
    }
}
