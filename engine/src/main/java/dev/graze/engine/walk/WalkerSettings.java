package dev.graze.engine.walk;

import dev.graze.api.internal.Require;
import dev.graze.api.internal.Rotation;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.state.Hash;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.OneWayRule;
import java.io.IOException;

/**
 * A walker's settings, and what they make of a surface. A walk is worked out along two axes of the walker's own,
 * <em>up</em> and <em>across</em>, and only this class knows how those lie in the world.
 */
final class WalkerSettings {
    private static final double DEFAULT_MAX_SLOPE = 46 * (Math.PI / 180);

    /** A slope of exactly the maximum must not fail by rounding. */
    private static final double ROUNDING = 1e-9;

    /** A walker is lifted out of a floor by at least this share of its height. */
    private static final double LEAST_LIFT = 0.1;

    /** With a slanted up, a part of a wish that is less than this share of it is rounding. */
    private static final double SLANT_NOISE = 0x1p-46;

    /** The unit vector that points up. */
    double upX;

    double upY;
    double snapDistance = Double.NaN;
    double stepHeight;
    double cornerNudge;
    double ledgeNudge;
    boolean carriesRiders;
    boolean isPushable;
    boolean isTopDown;

    private double maxSlope;
    private double leastRise;
    private double steepestFall;

    /** In a browser, {@code StrictMath} is whatever that browser computes. */
    private final Rotation slope = new Rotation();

    WalkerSettings(double upX, double upY) {
        this.upX = upX;
        this.upY = upY;
        setMaxSlope(DEFAULT_MAX_SLOPE);
    }

    void set(WalkerSettings other) {
        upX = other.upX;
        upY = other.upY;
        snapDistance = other.snapDistance;
        stepHeight = other.stepHeight;
        cornerNudge = other.cornerNudge;
        ledgeNudge = other.ledgeNudge;
        carriesRiders = other.carriesRiders;
        isPushable = other.isPushable;
        isTopDown = other.isTopDown;
        maxSlope = other.maxSlope;
        leastRise = other.leastRise;
        steepestFall = other.steepestFall;
    }

    long hash(long start) {
        long hash = Hash.add(Hash.add(Hash.add(start, upX, upY), snapDistance, stepHeight), cornerNudge, ledgeNudge);
        return Hash.add(Hash.add(Hash.add(Hash.add(hash, carriesRiders), isPushable), isTopDown), maxSlope, 0);
    }

    void write(BodyOutput out) throws IOException {
        out.putNumbers(upX, upY);
        out.putNumbers(maxSlope, snapDistance);
        out.putNumber(stepHeight);
        out.putNumbers(cornerNudge, ledgeNudge);
        out.putFlag(carriesRiders);
        out.putFlag(isPushable);
        out.putFlag(isTopDown);
    }

    void read(BodyInput in) throws IOException {
        upX = in.getNumber();
        upY = in.getNumber();
        setMaxSlope(in.getNumber());
        snapDistance = in.getNumber();
        stepHeight = in.getMeasure();
        cornerNudge = in.getMeasure();
        ledgeNudge = in.getMeasure();
        carriesRiders = in.getFlag();
        isPushable = in.getFlag();
        isTopDown = in.getFlag();
        BodyInput.require(Math.abs(upX * upX + upY * upY - 1) <= ROUNDING, "a walker's up direction");
        BodyInput.require(maxSlope >= 0 && maxSlope < Math.PI / 2, "a walker's maximum slope");
        BodyInput.require(!(snapDistance < 0 || snapDistance > Require.MAX_COORDINATE), "a walker's snap distance");
        BodyInput.require(stepHeight >= 0 && cornerNudge >= 0 && ledgeNudge >= 0, "a walker's step or nudge");
    }

    /** Takes a finite vector that is not zero. It is scaled first, so that no square overflows or vanishes. */
    void setUp(double x, double y) {
        double scale = Math.max(Math.abs(x), Math.abs(y));
        double scaledX = x / scale;
        double scaledY = y / scale;
        double length = Math.sqrt(scaledX * scaledX + scaledY * scaledY);
        // The sine of a half turn is not quite 0, and a game that takes its up from an angle means the axis.
        upX = Tolerance.snap(scaledX / length, SLANT_NOISE / 8);
        upY = Tolerance.snap(scaledY / length, SLANT_NOISE / 8);
    }

    /** Returns whether up is along neither of the world's axes. */
    boolean isSlanted() {
        return upX != 0 && upY != 0;
    }

    /** Returns the part of a wish that points across. */
    double run(double dx, double dy) {
        return withoutNoise(across(dx, dy), dx, dy);
    }

    /** Returns the part of a wish that points up. Whether that is above 0 decides if the walker leaves its floor. */
    double rise(double dx, double dy) {
        return withoutNoise(up(dx, dy), dx, dy);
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
        return body.middle(acrossX(), acrossY());
    }

    /** Returns x of the middle of a body's bounds along the walker's axes. */
    double centreX(Body body) {
        return isSlanted() ? x(middle(body), body.middle(upX, upY)) : body.centreX();
    }

    /** Like {@link #centreX}, for y. */
    double centreY(Body body) {
        return isSlanted() ? y(middle(body), body.middle(upX, upY)) : body.centreY();
    }

    double maxSlope() {
        return maxSlope;
    }

    void setMaxSlope(double radians) {
        maxSlope = radians;
        double cos = Math.max(slope.set(radians).cos(), Math.ulp(1.0));
        leastRise = cos * (1 - ROUNDING);
        steepestFall = slope.sin() / cos * (1 + ROUNDING);
    }

    /** Returns how far the normal of the steepest floor points up. For a top-down walker no normal does. */
    double leastRise() {
        return isTopDown ? OneWayRule.NO_FLOORS : leastRise;
    }

    boolean isFloor(double normalX, double normalY) {
        return up(normalX, normalY) >= leastRise();
    }

    boolean isCeiling(double normalX, double normalY) {
        return -up(normalX, normalY) >= leastRise();
    }

    boolean isWall(double normalX, double normalY) {
        return Math.abs(up(normalX, normalY)) < leastRise();
    }

    /** Returns how far a walk of a length may pull the walker down. */
    double snapFor(double run) {
        return Double.isNaN(snapDistance) ? Math.abs(run) * steepestFall : snapDistance;
    }

    /** Returns how far a walker that has sunk into a floor is lifted, at most. */
    double mostLift(Body body) {
        return Math.max(stepHeight, LEAST_LIFT * height(body));
    }

    private double withoutNoise(double part, double dx, double dy) {
        return isSlanted() ? Tolerance.snap(part, SLANT_NOISE * (Math.abs(dx) + Math.abs(dy))) : part;
    }

    private double acrossX() {
        return Math.abs(upY);
    }

    private double acrossY() {
        return upY > 0 ? -upX : upX;
    }
}
