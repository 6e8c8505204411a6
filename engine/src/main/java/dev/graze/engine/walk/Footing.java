package dev.graze.engine.walk;

import dev.graze.api.Collider;
import org.jspecify.annotations.Nullable;

/** What a walker's last walk, and the platforms since, have found out. */
final class Footing<T extends @Nullable Object> {
    @Nullable
    Collider<T> floor;

    double normalX;
    double normalY;
    int wallDirection;
    boolean onCeiling;
    boolean dropping;

    /** The line along which it would walk if it were not dropping, relative to the floor that it left, if any. */
    private @Nullable Collider<T> droppedFrom;

    private double dropX;
    private double dropY;
    double dropSlope;

    /** Where that was true. If the game has put the walker elsewhere, the floor is looked for again. */
    double x = Double.NaN;

    double y = Double.NaN;

    /** What last carried it, and how far. */
    @Nullable
    Collider<T> carrier;

    double carriedX;
    double carriedY;
    boolean carriedSinceWalk;

    @Nullable
    Collider<T> crusher;

    void standOn(@Nullable Collider<T> collider, double newNormalX, double newNormalY) {
        if (floor != collider) floor = collider;
        normalX = collider == null ? 0 : newNormalX;
        normalY = collider == null ? 0 : newNormalY;
    }

    boolean onFloor() {
        return floor != null && !floor.isRemoved();
    }

    void startDrop(double fromX, double fromY) {
        dropping = true;
        droppedFrom = floor;
        dropX = floor == null ? fromX : fromX - floor.x();
        dropY = floor == null ? fromY : fromY - floor.y();
        dropSlope = floor == null ? 0 : -normalX / normalY;
    }

    /** Returns y of the position that it would have at an x if it were not dropping. */
    double undroppedY(double atX) {
        if (droppedFrom == null) return dropY;
        return droppedFrom.y() + dropY + dropSlope * (atX - droppedFrom.x() - dropX);
    }

    boolean dropsFrom(int id) {
        return dropping && (droppedFrom == null || droppedFrom.id() == id);
    }

    void afterWalk() {
        if (!carriedSinceWalk) {
            carriedX = 0;
            carriedY = 0;
            carrier = null;
        }
        carriedSinceWalk = false;
    }
}
