package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Refs;

/** What a walker's last walk, and the platforms since, have found out. It names colliders by their {@link Refs}. */
final class Footing {
    long floor = Refs.NONE;

    double normalX;
    double normalY;
    int wallDirection;
    boolean onCeiling;
    boolean dropping;

    /**
     * The line along which it would walk if it were not dropping, relative to the floor that it left, if any. Its slope
     * is its rise over its run.
     */
    private long droppedFrom = Refs.NONE;

    private double dropX;
    private double dropY;
    double dropSlope;

    /** Where that floor was at the last walk. The line stays there if the floor is removed. */
    private double originX;

    private double originY;

    /** Where that was true. If the game has put the walker elsewhere, the floor is looked for again. */
    double x = Double.NaN;

    double y = Double.NaN;

    /** What last carried it, and how far. */
    long carrier = Refs.NONE;

    double carriedX;
    double carriedY;
    boolean carriedSinceWalk;

    long crusher = Refs.NONE;

    void set(Footing other) {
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
        originX = other.originX;
        originY = other.originY;
        x = other.x;
        y = other.y;
        carrier = other.carrier;
        carriedX = other.carriedX;
        carriedY = other.carriedY;
        carriedSinceWalk = other.carriedSinceWalk;
        crusher = other.crusher;
    }

    long hash(long start, Refs<?> refs) {
        long hash = Hash.add(Hash.add(Hash.add(start, refs.id(floor), refs.id(carrier)), normalX, normalY), x, y);
        hash = Hash.add(Hash.add(hash, carriedX, carriedY), carriedSinceWalk);
        hash = Hash.add(Hash.add(Hash.add(hash, refs.id(crusher), wallDirection), onCeiling), dropping);
        if (!dropping) return hash;
        hash = Hash.add(Hash.add(hash, dropX, dropY), dropSlope, refs.id(droppedFrom));
        return droppedFrom != Refs.NONE && refs.id(droppedFrom) < 0 ? Hash.add(hash, originX, originY) : hash;
    }

    void standOn(long newFloor, double newNormalX, double newNormalY) {
        floor = newFloor;
        normalX = floor == Refs.NONE ? 0 : newNormalX;
        normalY = floor == Refs.NONE ? 0 : newNormalY;
    }

    boolean onFloor(Refs<?> refs) {
        return refs.enabledId(floor) >= 0;
    }

    void startDrop(double fromX, double fromY, WalkerSettings settings, Refs<?> refs) {
        boolean stands = onFloor(refs);
        dropping = true;
        droppedFrom = stands ? floor : Refs.NONE;
        originX = 0;
        originY = 0;
        followFloor(refs);
        dropX = fromX - originX;
        dropY = fromY - originY;
        dropSlope = stands ? -settings.across(normalX, normalY) / settings.up(normalX, normalY) : 0;
    }

    /** Moves the line of the drop to where its floor is now. */
    void followFloor(Refs<?> refs) {
        Collider<?> from = refs.collider(droppedFrom);
        if (from == null) return;
        originX = from.x();
        originY = from.y();
    }

    /** Returns how far a position is above where the walker would be if it were not dropping. */
    double heightOverDrop(double atX, double atY, WalkerSettings settings) {
        double offsetX = atX - originX - dropX;
        double offsetY = atY - originY - dropY;
        return settings.up(offsetX, offsetY) - dropSlope * settings.across(offsetX, offsetY);
    }

    boolean dropsFrom(long ref) {
        return dropping && (droppedFrom == Refs.NONE || droppedFrom == ref);
    }

    void carry(long by, double dx, double dy) {
        carrier = by;
        carriedX = dx;
        carriedY = dy;
        carriedSinceWalk = true;
    }

    void afterWalk(Move<?> move, int newWallDirection, boolean metCeiling) {
        wallDirection = newWallDirection;
        onCeiling = metCeiling;
        x = move.x();
        y = move.y();
        if (!carriedSinceWalk) {
            carriedX = 0;
            carriedY = 0;
            carrier = Refs.NONE;
        }
        carriedSinceWalk = false;
    }
}
