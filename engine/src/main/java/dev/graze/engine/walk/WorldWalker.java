package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.internal.Require;
import org.jspecify.annotations.Nullable;

/** A walker as the game sees it. It checks each call and passes it on. */
final class WorldWalker<T extends @Nullable Object> implements Walker<T> {
    final WalkerSettings settings;
    final Footing footing = new Footing();

    /** Its index in the list of all walkers. */
    int place;

    private final Walkers<T> walkers;
    private final Collider<T> collider;

    WorldWalker(Walkers<T> walkers, Collider<T> collider, double up) {
        this.walkers = walkers;
        this.collider = collider;
        settings = new WalkerSettings(0, up);
    }

    @Override
    public Collider<T> collider() {
        return collider;
    }

    @Override
    public Move<T> walk(double dx, double dy) {
        walkers.requireChangeable(this);
        return walkers.walk(this, dx, dy, null);
    }

    @Override
    public Move<T> walk(double dx, double dy, MoveFilter<T> filter) {
        walkers.requireChangeable(this);
        return walkers.walk(this, dx, dy, Require.present("filter", filter));
    }

    @Override
    public void dropThrough() {
        walkers.requireChangeable(this);
        if (!footing.dropping) footing.startDrop(collider.x(), collider.y(), settings, walkers.refs);
    }

    @Override
    public boolean onFloor() {
        return footing.onFloor(walkers.refs);
    }

    @Override
    public boolean onWall() {
        return footing.wallDirection != 0;
    }

    @Override
    public boolean onCeiling() {
        return footing.onCeiling;
    }

    @Override
    public int wallDirection() {
        return footing.wallDirection;
    }

    @Override
    public boolean crushed() {
        return walkers.isCrushed(this);
    }

    @Override
    public @Nullable Collider<T> floor() {
        return onFloor() ? walkers.refs.collider(footing.floor) : null;
    }

    @Override
    public double floorNormalX() {
        return onFloor() ? footing.normalX : 0;
    }

    @Override
    public double floorNormalY() {
        return onFloor() ? footing.normalY : 0;
    }

    @Override
    public double floorDx() {
        return footing.carriedX;
    }

    @Override
    public double floorDy() {
        return footing.carriedY;
    }

    @Override
    public boolean fits(Shape shape, double x, double y) {
        walkers.requireChangeable(this);
        return walkers.fits(collider, Require.present("shape", shape).rotated(collider.rotation()), x, y);
    }

    @Override
    public boolean tryShape(Shape shape) {
        walkers.requireChangeable(this);
        if (!Require.present("shape", shape).hasArea()) throw Require.refusal("shape", "one with an area", shape);
        Shape next = shape.rotated(collider.rotation());
        Shape now = collider.shape().rotated(collider.rotation());
        double x = collider.x() + footShift(now.minX(), now.maxX(), next.minX(), next.maxX(), settings.upX);
        double y = collider.y() + footShift(now.minY(), now.maxY(), next.minY(), next.maxY(), settings.upY);
        if (!walkers.fits(collider, next, x, y)) return false;
        collider.setShape(shape);
        collider.teleport(x, y);
        return true;
    }

    @Override
    public double maxSlope() {
        return settings.maxSlope();
    }

    @Override
    public void setMaxSlope(double radians) {
        walkers.requireChangeable(this);
        if (!(radians >= 0 && radians < Math.PI / 2)) throw Require.refusal("radians", "from 0 to below π/2", radians);
        settings.setMaxSlope(radians);
    }

    @Override
    public double snapDistance() {
        return settings.snapDistance;
    }

    @Override
    public void setSnapDistance(double distance) {
        settings.snapDistance = checked("distance", distance);
    }

    @Override
    public void resetSnapDistance() {
        walkers.requireChangeable(this);
        settings.snapDistance = Double.NaN;
    }

    @Override
    public double stepHeight() {
        return settings.stepHeight;
    }

    @Override
    public void setStepHeight(double height) {
        settings.stepHeight = checked("height", height);
    }

    @Override
    public double cornerNudge() {
        return settings.cornerNudge;
    }

    @Override
    public void setCornerNudge(double distance) {
        settings.cornerNudge = checked("distance", distance);
    }

    /** Returns the shift along one axis that keeps the middle of the feet in place, given up's part along it. */
    private static double footShift(double min, double max, double nextMin, double nextMax, double up) {
        return up > 0 ? min - nextMin : up < 0 ? max - nextMax : (min + max - nextMin - nextMax) / 2;
    }

    private double checked(String name, double length) {
        walkers.requireChangeable(this);
        if (Require.size(name, length) > Require.MAX_COORDINATE) throw Require.refusal(name, "at most 1e12", length);
        return length;
    }
}
