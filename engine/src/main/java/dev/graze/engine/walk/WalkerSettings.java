package dev.graze.engine.walk;

import dev.graze.engine.move.Surface;
import dev.graze.engine.state.Hash;
import dev.graze.narrow.internal.Box;

/** A walker's settings, and what they make of a surface. */
final class WalkerSettings {
    private static final double DEFAULT_MAX_SLOPE = Math.toRadians(46);

    /** A slope of exactly the maximum must not fail by rounding. */
    private static final double ROUNDING = 1e-9;

    /** y of the unit vector that points up. */
    final double up;

    double snapDistance = Double.NaN;
    double stepHeight;
    double cornerNudge;
    private double maxSlope;
    private double leastRise;
    private double steepestFall;

    WalkerSettings(double up) {
        this.up = up;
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

    double maxSlope() {
        return maxSlope;
    }

    void setMaxSlope(double radians) {
        maxSlope = radians;
        leastRise = StrictMath.cos(radians) * (1 - ROUNDING);
        steepestFall = StrictMath.tan(radians) * (1 + ROUNDING);
    }

    boolean isFloor(double normalY) {
        return normalY * up >= leastRise;
    }

    boolean isCeiling(double normalY) {
        return -normalY * up >= leastRise;
    }

    double feetY(Box bounds) {
        return up > 0 ? bounds.minY : bounds.maxY;
    }

    /** Returns y of the edge that a round foot touches, or NaN if the surface is no such edge. */
    double edgeY(Surface surface, Box bounds) {
        return surface.isEdgeUnderRound ? feetY(bounds) + surface.moverRadius * (up - surface.normalY) : Double.NaN;
    }

    /** Returns how far a walk of a length may pull the walker down. */
    double snapFor(double dx) {
        return Double.isNaN(snapDistance) ? Math.abs(dx) * steepestFall : snapDistance;
    }

    /**
     * Returns whether a round foot is on the edge of a step that it may climb from a height. The normal there is too
     * steep for a floor, yet the walker must be able to stand on it halfway up.
     */
    boolean isEdgeOfStep(Surface surface, double feetY) {
        double top = up > 0 ? surface.maxY : surface.minY;
        return stepHeight > 0
                && surface.isEdgeUnderRound
                && surface.normalY * up > 0
                && (top - feetY) * up <= stepHeight * (1 + ROUNDING);
    }
}
