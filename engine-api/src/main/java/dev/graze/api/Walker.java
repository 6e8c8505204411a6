package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * A character: a collider that walks on floors and slopes, or {@linkplain #setTopDown is seen from above}, and that
 * platforms carry and push. The game keeps its velocity, gravity included, and calls {@link #walk} once a frame.
 * Distances are in the world's unit, and vectors in its coordinates.
 *
 * <p>A setter throws {@link IllegalArgumentException} for a distance that is negative, not finite or above 1e12. Once
 * the collider is removed, or the world is restored to before the walker was made, all but the getters throw {@link
 * IllegalStateException}. Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Walker<T extends @Nullable Object> {
    /** Returns the collider that walks. */
    Collider<T> collider();

    /**
     * Moves by (dx, dy) as a character would. On floors it keeps its speed across its up and does not slip, and unless
     * it moves up it follows them over crests and downhill. It cannot climb what is steeper. If it has sunk into a
     * solid floor by no more than its step height, or a tenth of its own height, it is first lifted onto that.
     */
    Move<T> walk(double dx, double dy);

    /** Like {@link #walk(double, double)}, with other responses than those of its {@linkplain #setFilter filter}. */
    Move<T> walk(double dx, double dy, MoveFilter<T> filter);

    /**
     * Lets it fall through the one-way colliders that it stands on, as it walks downwards. On solid ground, no effect.
     */
    void dropThrough();

    /**
     * Returns whether its last walk or ride left it on a floor, or wedged so that it cannot fall. Removing or disabling
     * that floor ends this at once; a teleport or a changed tile shows at the next walk.
     */
    boolean onFloor();

    /** Returns whether its last walk ran into a wall, or a slope that is too steep. */
    boolean onWall();

    /** Returns whether its last walk ran into a ceiling. */
    boolean onCeiling();

    /** Returns -1 if that wall is towards -x, 1 if towards +x, and 0 if it is neither or there is none. */
    int wallDirection();

    /** Returns the wall that its last walk ran into, or null if there was none or it is removed. */
    @Nullable
    Collider<T> wall();

    /** Returns x of that wall's unit normal, or 0. */
    double wallNormalX();

    /** Returns y of that wall's unit normal, or 0. */
    double wallNormalY();

    /** Returns the ceiling that its last walk ran into, or null if there was none or it is removed. */
    @Nullable
    Collider<T> ceiling();

    /** Returns the tile of the {@link #floor()} that is nearest to the middle of its feet, or null. It is reused. */
    @Nullable
    Tile<T> floorTile();

    /** Returns the tile of the {@link #wall()} that is nearest to its middle, or null. It is reused. */
    @Nullable
    Tile<T> wallTile();

    /** Returns the tile of the {@link #ceiling()} that is nearest to its middle, or null. It is reused. */
    @Nullable
    Tile<T> ceilingTile();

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

    /** Like {@link #tryShape}, for the collider's rotation: it turns so that the middle of its feet stays in place. */
    boolean tryRotation(double radians);

    /** Returns x of the unit vector that is up for it. */
    double upX();

    /** Returns y of the unit vector that is up for it. */
    double upY();

    /**
     * Sets which way is up for it, in every frame if need be: for gravity flips, loops and small planets. Its feet,
     * floors, walls, ceilings, steps, nudges and drops follow that. Its shape does not turn, and one-way sides stay the
     * world's. It keeps a floor that is within {@link #maxSlope()} of the new up, and is otherwise in the air. Default:
     * the world's up.
     *
     * @throws IllegalArgumentException if the vector is zero or not finite
     */
    void setUpDirection(double x, double y);

    /** Returns its filter, or null if it has the default responses. */
    @Nullable
    MoveFilter<T> filter();

    /**
     * Sets its responses, or null for {@linkplain Response#byDefault the defaults}. They serve its walks, {@link
     * #fits}, {@link #tryShape} and {@link #tryRotation}. When it is carried or pushed, it slides on all that they make
     * solid.
     */
    void setFilter(@Nullable MoveFilter<T> filter);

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

    /**
     * Sets how far it is shifted sideways when a jump would clip the corner of a ceiling, or when a top-down walker
     * that heads for a wall would clip any corner, such as a doorway's. Default: 0.
     */
    void setCornerNudge(double distance);

    /** Returns the ledge nudge. */
    double ledgeNudge();

    /** Sets how far it is shifted up or down when a walk would clip the corner of a wall. Default: 0. */
    void setLedgeNudge(double distance);

    /** Returns whether it carries those who stand on it. */
    boolean carriesRiders();

    /**
     * Makes the walkers that stand on it go along when it walks or is pushed. It never crushes them: one that cannot
     * make room blocks it. Default: false.
     */
    void setCarriesRiders(boolean carries);

    /** Returns whether it is seen from above. */
    boolean isTopDown();

    /**
     * Makes it a character that is seen from above. It has no floor and no ceiling: all is wall, and it slides as in
     * {@link World#move}. Nothing carries it, but platforms, such as doors, push and crush it. Default: false.
     */
    void setTopDown(boolean topDown);

    /** Returns whether other walkers can push it. */
    boolean isPushable();

    /**
     * Makes it give way, like a crate, to a walker that meets it as a wall. It goes along the normal where they meet,
     * as far as it can, and the pusher keeps the rest of its slide. The pusher's move lists a hit either way, but it is
     * {@link #onWall()} only if it is held up. A push passes through up to 8 in a row, and crushes nothing. Default:
     * false.
     */
    void setPushable(boolean pushable);
}
