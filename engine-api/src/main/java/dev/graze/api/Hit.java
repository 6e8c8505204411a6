package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * Where a ray or a travelling shape meets a collider. It is reused, and valid as long as the query result or the move
 * that it is part of. Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Hit<T extends @Nullable Object> {
    /** Returns the collider that was hit. */
    Collider<T> other();

    /** Returns the share of the path before the hit, from 0 to 1. */
    double time();

    /** Returns x of the ray's point, or of the shape's position, at the hit. */
    double x();

    /** Returns y of the ray's point, or of the shape's position, at the hit. */
    double y();

    /**
     * Returns x of the point where the two touch: on the obstacle's outline, and the middle if they share a stretch of
     * a part's face. For a ray it is {@link #x()}, and after a start inside it is a point that lies in both.
     */
    double pointX();

    /** Returns y of the point where the two touch. */
    double pointY();

    /** Returns x of the unit vector that points out of the obstacle. */
    double normalX();

    /** Returns y of the unit vector that points out of the obstacle. */
    double normalY();

    /** Returns the obstacle's side, which follows from the normal. */
    Side side();

    /** Returns where the ray's point or the shape's centre is, seen from the tile or convex part that was hit. */
    Region region();

    /** Returns whether the path started inside. The normal is then that of the nearest open face. */
    boolean startedInside();

    /** Returns the column of the tile that was hit, or -1 if the obstacle is no tile layer. */
    int tileColumn();

    /** Returns the row of the tile that was hit, or -1 if the obstacle is no tile layer. */
    int tileRow();

    /**
     * Returns the {@linkplain TileLayer.Kind#tag() tag} that the tile had when it was hit, or 0 if there is no tile.
     */
    int tileTag();

    /** Returns how a move responded. For a ray or a cast it is {@link Response#STOP}. */
    Response response();

    /** Returns an immutable copy that stays valid. */
    Hit<T> copy();
}
