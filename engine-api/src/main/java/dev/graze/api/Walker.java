package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * A platformer character: a collider that walks on floors and slopes, and that platforms carry and push. The game keeps
 * its velocity, gravity included, and calls {@link #walk} once a frame. Distances are in the world's unit.
 *
 * <p>A setter refuses a negative or non-finite value with {@link IllegalArgumentException}. Once the collider is
 * removed, or the world is restored to before the walker was made, all but the getters throw {@link
 * IllegalStateException}. Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Walker<T extends @Nullable Object> {
    /** Returns the collider that walks. */
    Collider<T> collider();

    /**
     * Moves by (dx, dy) as a character would. On floors it keeps its horizontal speed and does not slip, and unless it
     * moves up it follows them over crests and downhill. It cannot climb what is steeper. If it has sunk into a
     * solid floor by no more than its step height, or a tenth of its own height, it is first lifted onto that.
     */
    Move<T> walk(double dx, double dy);

    /** Like {@link #walk(double, double)}, with the game's own responses. */
    Move<T> walk(double dx, double dy, MoveFilter<T> filter);

    /**
     * Lets it fall through the one-way colliders that it stands on, as it walks downwards. On solid ground, no effect.
     */
    void dropThrough();

    /** Returns whether it stands on a floor, or is wedged so that it cannot fall. */
    boolean onFloor();

    /** Returns whether its last walk ran into a wall, or a slope that is too steep. */
    boolean onWall();

    /** Returns whether its last walk ran into a ceiling. */
    boolean onCeiling();

    /** Returns -1 if that wall is on its left, 1 if on its right, and 0 if there is none. */
    int wallDirection();

    /** Returns whether a platform has pushed it against something and still overlaps it. */
    boolean crushed();

    /** Returns what it stands on, or null: what carries it, or else what is nearest to the middle of its feet. */
    @Nullable
    Collider<T> floor();

    /** Returns x of the floor's unit normal, or 0 in the air. */
    double floorNormalX();

    /** Returns y of the floor's unit normal, or 0 in the air. */
    double floorNormalY();

    /**
     * Returns how far along x its floor last carried it: add that to a jump to keep the platform's speed. It lasts
     * through the next walk, and is 0 after a walk with no carrying since the one before.
     */
    double floorDx();

    /** Like {@link #floorDx()}, along y. */
    double floorDy();

    /** Returns whether another shape, at a position and with the collider's rotation, would overlap nothing solid. */
    boolean fits(Shape shape, double x, double y);

    /**
     * Gives the collider another shape if that {@link #fits} with the middle of its feet in the same place, and returns
     * whether it did: for crouching and standing up.
     *
     * @throws IllegalArgumentException for a shape without area
     */
    boolean tryShape(Shape shape);

    /** Returns the steepest floor, in radians. */
    double maxSlope();

    /**
     * Sets the steepest floor, in radians from 0 to below a quarter turn. Default: 46°, so that 45° ramps are floors.
     */
    void setMaxSlope(double radians);

    /**
     * Returns the snap distance, or NaN for the default, which is no fixed distance. The setter refuses NaN like any
     * other: {@link #resetSnapDistance()} brings the default back.
     */
    double snapDistance();

    /**
     * Sets how far it is pulled down to stay on the floor, beyond what that walk climbed. Default: as far as the
     * steepest floor falls over that walk.
     */
    void setSnapDistance(double distance);

    /** Makes the snap distance follow each walk again, as it does by default. */
    void resetSnapDistance();

    /** Returns the step height. */
    double stepHeight();

    /** Sets the highest step that it walks up without a jump. Default: 0. */
    void setStepHeight(double height);

    /** Returns the corner nudge. */
    double cornerNudge();

    /** Sets how far it is shifted sideways when a jump would clip the corner of a ceiling. Default: 0. */
    void setCornerNudge(double distance);
}
