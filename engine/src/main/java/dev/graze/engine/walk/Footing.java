package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.engine.state.Hash;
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

    void set(Footing<T> other) {
        floor = other.floor;
        normalX = other.normalX;
        normalY = other.normalY;
        wallDirection = other.wallDirection;
        onCeiling = other.onCeiling;
        dropping = other.dropping;
        droppedFrom = other.droppedFrom;
        dropX = other.dropX;
        dropY = other.dropY;
        dropSlope = other.dropSlope;
        x = other.x;
        y = other.y;
        carrier = other.carrier;
        carriedX = other.carriedX;
        carriedY = other.carriedY;
        carriedSinceWalk = other.carriedSinceWalk;
        crusher = other.crusher;
    }

    /** Forgets all colliders. */
    void letGo() {
        floor = null;
        droppedFrom = null;
        carrier = null;
        crusher = null;
    }

    long hash(long start) {
        long hash = Hash.add(Hash.add(Hash.add(start, idOf(floor), idOf(carrier)), normalX, normalY), x, y);
        hash = Hash.add(Hash.add(Hash.add(hash, carriedX, carriedY), carriedSinceWalk), idOf(crusher), wallDirection);
        hash = Hash.add(Hash.add(hash, onCeiling), dropping);
        return dropping ? Hash.add(Hash.add(hash, dropX, dropY), dropSlope, idOf(droppedFrom)) : hash;
    }

    private static int idOf(@Nullable Collider<?> collider) {
        return collider == null || collider.isRemoved() ? -1 : collider.id();
    }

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
