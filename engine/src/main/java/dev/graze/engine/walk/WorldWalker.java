package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Tile;
import dev.graze.api.Walker;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Responses;
import org.jspecify.annotations.Nullable;

/** A walker as the game sees it. It checks each call and passes it on. */
final class WorldWalker<T extends @Nullable Object> implements Walker<T> {
    /** A normal that leans by less than this is upright. Rounding leaves that much on a turned shape. */
    private static final double UPRIGHT = 0x1p-36;

    final int id;
    final WalkerSettings settings;
    final Footing footing = new Footing();

    /** Its index in the list of all walkers. */
    int index;

    private final Walkers<T> walkers;
    private final Collider<T> collider;
    private @Nullable MoveFilter<T> filter;

    /** The filter with every response that blocks made a slide. It is made with the first filter. */
    private @Nullable MoveFilter<T> passiveFilter;

    WorldWalker(Walkers<T> walkers, Collider<T> collider, double up) {
        this.walkers = walkers;
        this.collider = collider;
        id = collider.id();
        settings = new WalkerSettings(0, up);
    }

    /** Starts the solver on it for a move that is not its own, in which it neither stops nor bounces. */
    void startPassive(@Nullable Exclusion exclusion) {
        walkers.solver.start(id, filter == null ? null : passiveFilter, exclusion, settings.leastRise());
    }

    boolean isBlockedBy(int other) {
        return Responses.blocks(Responses.of(walkers.store, id, other, filter));
    }

    /** Sets the filter without a check. */
    void putFilter(@Nullable MoveFilter<T> newFilter) {
        filter = newFilter;
        if (filter != null && passiveFilter == null) passiveFilter = this::passiveResponse;
    }

    @Override
    public Collider<T> collider() {
        return collider;
    }

    @Override
    public Move<T> walk(double dx, double dy) {
        walkers.requireChangeable(this);
        return walkers.walk(this, dx, dy, filter);
    }

    @Override
    public Move<T> walk(double dx, double dy, MoveFilter<T> responses) {
        walkers.requireChangeable(this);
        return walkers.walk(this, dx, dy, Require.present("filter", responses));
    }

    @Override
    public void dropThrough() {
        walkers.requireChangeable(this);
        if (footing.dropping || settings.isTopDown) return;
        footing.drop.start(collider, footing, settings, walkers.refs);
        footing.dropping = true;
    }

    @Override
    public boolean onFloor() {
        return footing.onFloor(walkers.refs);
    }

    @Override
    public boolean onWall() {
        return footing.onWall;
    }

    @Override
    public boolean onCeiling() {
        return footing.onCeiling;
    }

    @Override
    public int wallDirection() {
        return (int) -Math.signum(Tolerance.snap(wallNormalX(), UPRIGHT));
    }

    @Override
    public @Nullable Collider<T> wall() {
        return onWall() ? walkers.refs.collider(footing.wall.ref) : null;
    }

    @Override
    public double wallNormalX() {
        return onWall() ? footing.wall.normalX : 0;
    }

    @Override
    public double wallNormalY() {
        return onWall() ? footing.wall.normalY : 0;
    }

    @Override
    public @Nullable Collider<T> ceiling() {
        return onCeiling() ? walkers.refs.collider(footing.ceiling.ref) : null;
    }

    @Override
    public @Nullable Tile<T> floorTile() {
        return footing.floor.tile(floor(), walkers.refs);
    }

    @Override
    public @Nullable Tile<T> wallTile() {
        return footing.wall.tile(wall(), walkers.refs);
    }

    @Override
    public @Nullable Tile<T> ceilingTile() {
        return footing.ceiling.tile(ceiling(), walkers.refs);
    }

    @Override
    public boolean crushed() {
        int crusher = walkers.refs.id(footing.crusher);
        return crusher >= 0 && !collider.isRemoved() && walkers.overlaps.isCrushed(id, crusher);
    }

    @Override
    public @Nullable Collider<T> floor() {
        return onFloor() ? walkers.refs.collider(footing.floor.ref) : null;
    }

    @Override
    public double floorNormalX() {
        return onFloor() ? footing.floor.normalX : 0;
    }

    @Override
    public double floorNormalY() {
        return onFloor() ? footing.floor.normalY : 0;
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
        return walkers.fitting.fits(this, Require.present("shape", shape), collider.rotation(), x, y);
    }

    @Override
    public boolean tryShape(Shape shape) {
        walkers.requireChangeable(this);
        if (!Require.present("shape", shape).hasArea()) throw Require.refusal("shape", "one with an area", shape);
        return walkers.fitting.tryPose(this, shape, collider.rotation());
    }

    @Override
    public boolean tryRotation(double radians) {
        walkers.requireChangeable(this);
        return walkers.fitting.tryPose(this, collider.shape(), Require.finite("radians", radians) + 0.0);
    }

    @Override
    public double upX() {
        return settings.upX;
    }

    @Override
    public double upY() {
        return settings.upY;
    }

    @Override
    public void setUpDirection(double x, double y) {
        walkers.requireChangeable(this);
        Require.finite("x", x);
        Require.finite("y", y);
        if (x == 0 && y == 0) throw Require.refusal("the up direction", "other than zero", "(0, 0)");
        settings.setUp(x, y);
        footing.keepWhatIsFloor(settings);
    }

    @Override
    public @Nullable MoveFilter<T> filter() {
        return filter;
    }

    @Override
    public void setFilter(@Nullable MoveFilter<T> newFilter) {
        walkers.requireChangeable(this);
        putFilter(newFilter);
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

    @Override
    public double ledgeNudge() {
        return settings.ledgeNudge;
    }

    @Override
    public void setLedgeNudge(double distance) {
        settings.ledgeNudge = checked("distance", distance);
    }

    @Override
    public boolean carriesRiders() {
        return settings.carriesRiders;
    }

    @Override
    public void setCarriesRiders(boolean carries) {
        walkers.requireChangeable(this);
        settings.carriesRiders = carries;
    }

    @Override
    public boolean isTopDown() {
        return settings.isTopDown;
    }

    @Override
    public void setTopDown(boolean topDown) {
        walkers.requireChangeable(this);
        settings.isTopDown = topDown;
        if (!topDown) return;
        footing.keepWhatIsFloor(settings);
        footing.onCeiling = false;
    }

    @Override
    public boolean isPushable() {
        return settings.isPushable;
    }

    @Override
    public void setPushable(boolean pushable) {
        walkers.requireChangeable(this);
        walkers.setPushable(this, pushable);
    }

    private Response passiveResponse(Collider<T> mover, Collider<T> other) {
        Response response = Require.present("filter", filter).response(mover, other);
        return response == Response.STOP || response == Response.BOUNCE ? Response.SLIDE : response;
    }

    private double checked(String name, double length) {
        walkers.requireChangeable(this);
        if (Require.size(name, length) > Require.MAX_COORDINATE) throw Require.refusal(name, "at most 1e12", length);
        return length;
    }
}
