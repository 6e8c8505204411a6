package dev.graze.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The handle of a shape in a world. It never turns into another collider, even when its id is used again.
 *
 * <p>After {@link #remove()} the getters keep their last values and the setters throw {@link IllegalStateException}.
 * Only a {@link World#restore} brings it back. Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Collider<T extends @Nullable Object> {
    /** Returns the id: the lowest that was free when the collider was added, so it can index the game's arrays. */
    int id();

    /** Returns the game's data, which is null if the game gave null. */
    T data();

    /** Replaces the game's data. */
    void setData(T data);

    /** Returns the shape as it was given: in local coordinates, and not rotated. */
    Shape shape();

    /**
     * Replaces the shape. It ends no contact that still touches.
     *
     * @throws IllegalArgumentException if the collider would reach beyond ±1e12
     */
    void setShape(Shape shape);

    /** Returns the rotation, in radians. */
    double rotation();

    /**
     * Turns the shape about its origin, from +x towards +y. It lasts through {@link #setShape}. Default: 0.
     *
     * @throws IllegalArgumentException if it is not finite, or the collider would reach beyond ±1e12
     */
    void setRotation(double radians);

    /** Returns x of the position, where the shape's origin is: for a box, its minimum corner. */
    double x();

    /** Returns y of the position. */
    double y();

    /**
     * Puts the collider at a position, whatever is there.
     *
     * @throws IllegalArgumentException if a coordinate is not finite, or the collider would reach beyond ±1e12
     * @throws IllegalStateException if it is a {@linkplain #attachTo child}
     */
    void setPosition(double x, double y);

    /** Returns the least x of the bounds, in the world. */
    double minX();

    /** Returns the least y of the bounds, in the world. */
    double minY();

    /** Returns the greatest x of the bounds, in the world. */
    double maxX();

    /** Returns the greatest y of the bounds, in the world. */
    double maxY();

    /** Returns the layers that the collider is on, one a bit. */
    long layers();

    /** Sets the layers that the collider is on. Default: 1. */
    void setLayers(long bits);

    /** Returns the layers that the collider meets. */
    long mask();

    /** Sets the layers that it meets. Two colliders pair if each one's mask has a layer of the other. Default: all. */
    void setMask(long bits);

    /** Returns whether the collider is a sensor. */
    boolean isSensor();

    /**
     * Makes it a sensor. Moves cross it, rays and casts skip it, and it has a contact only where it overlaps, not where
     * it merely touches. Default: false.
     */
    void setSensor(boolean sensor);

    /** Returns the layers that block this collider's moves. */
    long solidMask();

    /** Sets the layers that block this collider's moves. It crosses the other layers of its mask. Default: all. */
    void setSolidMask(long bits);

    /** Returns the only side on which the collider blocks, or null for all. */
    @Nullable
    Side oneWay();

    /**
     * Makes the collider block only a move, ray or cast that does not start inside it and arrives on one side; any
     * other gets no hit. Contacts are not affected. Default: null, for all sides.
     */
    void setOneWay(@Nullable Side side);

    /** Returns its weight in a crowd. */
    double weight();

    /**
     * Sets how little it gives way in {@link World#moveCrowd}: of two members, one that is twice as heavy goes half as
     * far. An infinite one gives way only to its like. Default: 1.
     *
     * @throws IllegalArgumentException if it is not above 0
     */
    void setWeight(double weight);

    /** Returns whether the collider is swept. */
    boolean isSwept();

    /**
     * Makes a fast collider, such as a bullet, also get contacts for what it passes: on the straight line from where it
     * was last stepped, enabled, teleported, made swept or left by a move or a walk, less what it overlapped there.
     * What a move or a walk itself crosses is in its {@link Move#hits()}. The normal of such a contact is that of the
     * impact, and their begins come last, by {@link Contact#time()}. Default: false.
     *
     * @throws IllegalStateException if it is static
     */
    void setSwept(boolean swept);

    /** Like {@link #setPosition}, but a swept collider gets no contacts for the way there. */
    void teleport(double x, double y);

    /** Returns whether the collider takes part in collisions. */
    boolean isEnabled();

    /**
     * Switches the collider on or off. Disabling ends its contacts in the next step even if it is enabled again before
     * that, so a pooled object starts afresh. Default: true.
     */
    void setEnabled(boolean enabled);

    /** Returns whether the collider was added as a static one. */
    boolean isStatic();

    /**
     * Takes the collider out of its world, and its children too. Its contacts end in the next step. A second call does
     * nothing.
     *
     * <p>Once those ends are delivered, or at once if there are none, the world lets go of it, so its data can be
     * collected. What may still keep it is a snapshot, a {@link Query} that ignores it, and a result that is still
     * valid: the last {@link Move} of another collider, and any other that the game holds, also through its query.
     */
    void remove();

    /** Returns whether the collider has been removed. */
    boolean isRemoved();

    /**
     * Returns the distance from a point to the shape, or to the nearest tile: 0 on or inside it, infinite if there is
     * none.
     */
    double distanceTo(double x, double y);

    /**
     * Returns its contacts of the last step, with this collider as {@link Contact#a()}, by the other's id. The list is
     * unmodifiable and reused: it and its contacts are valid until the next step or restore.
     */
    List<Contact<T>> contacts();

    /** Returns the walker that {@link World#newWalker} has made of it, or null. */
    @Nullable
    Walker<T> walker();

    /**
     * Makes this a child, such as a hurtbox or a sword, at an offset in a parent's frame. It then follows every change
     * of the parent's position and rotation at once, and its own rotation adds to the parent's. Its position and bounds
     * are in the world, and its other getters return what was set. Attaching again changes the offset, or the parent.
     *
     * <p>A parent and its children never meet each other. Only the parent's shape is swept in its moves. Removing it
     * removes them, and while it is disabled they take no part. A swept child's way restarts here, and when its parent
     * teleports. A child cannot be moved by itself: that is an {@link IllegalStateException}.
     *
     * @throws IllegalArgumentException if this is a parent, a walker or a tile layer, or is static while the parent is
     *     not; if the parent is this, a child or of another world; or if this would reach beyond ±1e12
     */
    void attachTo(Collider<T> parent, double offsetX, double offsetY);

    /**
     * Ends its being a child, if it is one. It stays where and how it is: the shape and the rotation that it has in the
     * world become its own.
     */
    void detach();

    /** Returns the collider that it is attached to, or null. */
    @Nullable
    Collider<T> parent();

    /** Returns x of a child's offset as it was given, and else 0. */
    double offsetX();

    /** Returns y of a child's offset as it was given, and else 0. */
    double offsetY();

    /**
     * Returns its children by id, and none once it is removed. The list is immutable, so a loop over it may detach and
     * remove. A new one is made only when the children are others than at the last call.
     */
    List<Collider<T>> children();

    /** Returns whether its children are mirrored along its x. */
    boolean childrenMirroredX();

    /**
     * Mirrors its children, present and future, along its own x and about the middle of its shape: for a character that
     * turns round. That flips their offsets, shapes and rotations, not their one-way sides. Default: false.
     *
     * @throws IllegalArgumentException if a child would reach beyond ±1e12
     */
    void setChildrenMirroredX(boolean mirrored);

    /** Returns whether its children are mirrored along its y. */
    boolean childrenMirroredY();

    /** Like {@link #setChildrenMirroredX}, along y. */
    void setChildrenMirroredY(boolean mirrored);
}
