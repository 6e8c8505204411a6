package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.state.Hash;
import dev.graze.narrow.internal.Body;

/**
 * A walker's settings, and what they make of a surface. A walk is worked out along two axes of the walker's own,
 * <em>up</em> and <em>across</em>, and only this class knows how those lie in the world.
 */
final class WalkerSettings {
    private static final double DEFAULT_MAX_SLOPE = Math.toRadians(46);

    /** A slope of exactly the maximum must not fail by rounding. */
    private static final double ROUNDING = 1e-9;

    /** A walker is lifted out of a floor by at least this share of its height. */
    private static final double LEAST_LIFT = 0.1;

    /** The unit vector that points up. */
    final double upX;

    final double upY;

    double snapDistance = Double.NaN;
    double stepHeight;
    double cornerNudge;
    private double maxSlope;
    private double leastRise;
    private double steepestFall;

    WalkerSettings(double upX, double upY) {
        this.upX = upX;
        this.upY = upY;
        setMaxSlope(DEFAULT_MAX_SLOPE);
    }

    void set(WalkerSettings other) {
        snapDistance = other.snapDistance;
        stepHeight = other.stepHeight;
        cornerNudge = other.cornerNudge;
        maxSlope = other.maxSlope;
        leastRise = other.leastRise;
        steepestFall = other.steepestFall;
    }

    long hash(long start) {
        return Hash.add(Hash.add(start, snapDistance, stepHeight), cornerNudge, maxSlope);
    }

    /** Returns the part of a vector that points up. */
    double up(double x, double y) {
        return x * upX + y * upY;
    }

    /** Returns the part of a vector that points across. That axis never points towards -x, so ties go left. */
    double across(double x, double y) {
        return x * acrossX() + y * acrossY();
    }

    /** Returns x of a vector of the walker's. The sum turns -0.0 into 0.0. */
    double x(double across, double up) {
        return across * acrossX() + up * upX + 0.0;
    }

    /** Like {@link #x}, for y. */
    double y(double across, double up) {
        return across * acrossY() + up * upY + 0.0;
    }

    /** Returns how far up the lowest point of a body is. */
    double feet(Body body) {
        return -body.reach(-upX, -upY);
    }

    double height(Body body) {
        return body.reach(upX, upY) - feet(body);
    }

    /** Returns how far across the middle of a body is. */
    double middle(Body body) {
        return (body.reach(acrossX(), acrossY()) - body.reach(-acrossX(), -acrossY())) / 2;
    }

    /** Returns how far across a place is from the bounds of a surface's part: 0 if it is over them. */
    double distanceAcross(Encounter surface, double place) {
        double half = (surface.maxX - surface.minX) * acrossX() + (surface.maxY - surface.minY) * Math.abs(acrossY());
        return Math.max(0, Math.abs(across(surface.centreX(), surface.centreY()) - place) - half / 2);
    }

    double maxSlope() {
        return maxSlope;
    }

    void setMaxSlope(double radians) {
        maxSlope = radians;
        leastRise = StrictMath.cos(radians) * (1 - ROUNDING);
        steepestFall = StrictMath.tan(radians) * (1 + ROUNDING);
    }

    /** Returns how far the normal of the steepest floor points up. */
    double leastRise() {
        return leastRise;
    }

    boolean isFloor(double normalX, double normalY) {
        return up(normalX, normalY) >= leastRise;
    }

    boolean isCeiling(double normalX, double normalY) {
        return -up(normalX, normalY) >= leastRise;
    }

    /** Returns how far a walk of a length may pull the walker down. */
    double snapFor(double run) {
        return Double.isNaN(snapDistance) ? Math.abs(run) * steepestFall : snapDistance;
    }

    /** Returns how far a walker that has sunk into a floor is lifted, at most. */
    double mostLift(Body body) {
        return Math.max(stepHeight, LEAST_LIFT * height(body));
    }

    private double acrossX() {
        return Math.abs(upY);
    }

    private double acrossY() {
        return upY > 0 ? -upX : upX;
    }
}
