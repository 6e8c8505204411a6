package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene of boxes, or of shapes that each lie in a box. It also runs without a world, to feed another library: call
 * {@link #advance()} and read {@link #boxes()}. The scene allocates nothing as it advances and pushes, but the world
 * makes a handle for a replaced box.
 */
public abstract class BoxScene implements Scene {
    /** The most that an ordinary box moves in a step, on each axis. */
    static final int SPEED = 2;

    final BoxArrays boxes;
    private final int actors;
    private final int[] ids;
    private final Collider<?>[] colliders;
    private @Nullable World<?> world;

    BoxScene(int actors, BoxArrays boxes) {
        this.actors = actors;
        this.boxes = boxes;
        ids = new int[boxes.count];
        colliders = new Collider<?>[boxes.count];
    }

    /** Returns the boxes. The arrays are the scene's own, and {@link #advance()} changes their content. */
    public final BoxArrays boxes() {
        return boxes;
    }

    @Override
    public final int actors() {
        return actors;
    }

    /** Returns how many boxes the last {@link #advance()} took away and put back as new ones, elsewhere. */
    public int replacedCount() {
        return 0;
    }

    /** Returns the index of the nth box that the last {@link #advance()} replaced. */
    public int replaced(int nth) {
        throw new IndexOutOfBoundsException(nth);
    }

    /** Returns whether velocities change in every step, rather than at a wall or a contact. */
    public boolean steers() {
        return false;
    }

    /** Returns whether the motion depends on contacts, so that a run without a world must call {@link #touch}. */
    public boolean reactsToContacts() {
        return false;
    }

    /**
     * Tells a scene without a world that the boxes at two indices touch now. Call it once for each pair before the next
     * {@link #advance()}; the order of the pairs, and within a pair, makes no difference.
     */
    public void touch(int first, int second) {}

    /** Returns a box's collider, once a world is populated. Its id equals the index until a box is replaced. */
    public final Collider<?> collider(int index) {
        return colliders[index];
    }

    @Override
    public void populate(World<?> empty) {
        Scenes.requireEmpty(empty);
        world = empty;
        Map<Size, Shape> shapes = new HashMap<>();
        for (int i = 0; i < boxes.count; i++) {
            Size size = new Size(boxes.width[i], boxes.height[i]);
            add(empty, i, shapes.computeIfAbsent(size, key -> shape(key.width(), key.height())));
        }
    }

    @Override
    public final void frame() {
        push();
        world().step();
    }

    /** Brings the world up to date: a {@link #frame()} without its step. */
    public final void push() {
        World<?> target = world();
        for (int nth = 0; nth < replacedCount(); nth++) replace(target, replaced(nth));
        place(target);
    }

    /** Returns the shape for boxes of one size. */
    Shape shape(double width, double height) {
        return Shape.box(width, height);
    }

    /** Finishes a collider that has just been added at its box's minimum corner. */
    void prepare(Collider<?> collider, int index) {}

    /** Gives the world the movers' new places. */
    void place(World<?> target) {
        target.setPositions(ids, boxes.x, boxes.y, boxes.movers);
    }

    private World<?> world() {
        if (world == null) throw new IllegalStateException("populate must come before push");
        return world;
    }

    private void replace(World<?> target, int index) {
        Collider<?> old = target.collider(ids[index]);
        if (old == null) throw new IllegalStateException("collider " + ids[index] + " was removed behind the scene");
        old.remove();
        add(target, index, old.shape());
    }

    @SuppressWarnings("NullAway") // Any world takes null as data.
    private void add(World<?> target, int index, Shape shape) {
        Collider<?> collider = boxes.isStatic(index)
                ? target.addStatic(null, shape, boxes.x[index], boxes.y[index])
                : target.add(null, shape, boxes.x[index], boxes.y[index]);
        if (collider.layers() != boxes.layers[index]) collider.setLayers(boxes.layers[index]);
        if (collider.mask() != boxes.mask[index]) collider.setMask(boxes.mask[index]);
        prepare(collider, index);
        ids[index] = collider.id();
        colliders[index] = collider;
    }

    private record Size(double width, double height) {}
}
