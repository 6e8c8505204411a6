package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Refs;
import java.io.IOException;

/**
 * The line along which a dropping walker would walk if it were not dropping, relative to the floor that it has left, if
 * any. Mutable.
 */
final class DropLine {
    private long floor = Refs.NONE;
    private double x;
    private double y;
    private double normalX;
    private double normalY;

    /** Where that floor was at the last walk. The line stays there if the floor is removed. */
    private double originX;

    private double originY;

    void set(DropLine other) {
        floor = other.floor;
        x = other.x;
        y = other.y;
        normalX = other.normalX;
        normalY = other.normalY;
        originX = other.originX;
        originY = other.originY;
    }

    long hash(long start, Refs<?> refs) {
        long hash = Hash.add(Hash.add(Hash.add(start, x, y), normalX, normalY), refs.id(floor));
        return floor != Refs.NONE && refs.id(floor) < 0 ? Hash.add(hash, originX, originY) : hash;
    }

    void write(BodyOutput out, Refs<?> refs) throws IOException {
        refs.write(floor, out);
        out.putNumbers(x, y);
        out.putNumbers(normalX, normalY);
        out.putNumbers(originX, originY);
    }

    void read(BodyInput in, Refs<?> refs) throws IOException {
        floor = refs.read(in);
        x = in.getMeasure();
        y = in.getMeasure();
        normalX = in.getMeasure();
        normalY = in.getMeasure();
        originX = in.getMeasure();
        originY = in.getMeasure();
    }

    void start(Collider<?> walker, Footing footing, WalkerSettings settings, Refs<?> refs) {
        boolean stands = footing.onFloor(refs);
        floor = stands ? footing.floor.ref : Refs.NONE;
        originX = 0;
        originY = 0;
        followFloor(refs);
        x = walker.x() - originX;
        y = walker.y() - originY;
        normalX = stands ? footing.floor.normalX : settings.upX;
        normalY = stands ? footing.floor.normalY : settings.upY;
    }

    /** Moves the line to where its floor is now. */
    void followFloor(Refs<?> refs) {
        Collider<?> from = refs.collider(floor);
        if (from == null) return;
        originX = from.x();
        originY = from.y();
    }

    /** Returns whether it would be a floor. */
    boolean isWalkable(WalkerSettings settings) {
        return settings.isFloor(normalX, normalY);
    }

    /** Returns its rise over its run. */
    double slope(WalkerSettings settings) {
        return -settings.across(normalX, normalY) / settings.up(normalX, normalY);
    }

    /** Returns how far a position is above it. */
    double heightOf(double atX, double atY, WalkerSettings settings) {
        double offsetX = atX - originX - x;
        double offsetY = atY - originY - y;
        return settings.up(offsetX, offsetY) - slope(settings) * settings.across(offsetX, offsetY);
    }

    /** Returns whether the drop goes through a collider. One that starts in the air goes through any. */
    boolean leaves(long ref) {
        return floor == Refs.NONE || floor == ref;
    }
}
