package dev.graze.engine.store;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Rotation;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Pages;
import dev.graze.internal.IdSet;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where each collider is: its position, its shape and its rotation, by id. The shape is never turned; the rotation is
 * kept beside it, with its cosine and sine. A tile layer's shape is a box that covers all its tiles.
 */
public final class Placements {
    private final Changes changes;
    private final Points positions;
    private final Extents extents = new Extents();
    private final Rotations rotations = new Rotations();
    private final Sweeps sweeps;
    private final Pages<ShapePages.Page> pages = new Pages<>(Pages.ID_SHIFT, new ShapePages(this));
    private final Box turned = new Box();
    private final Rotation rotation = new Rotation();
    private @Nullable Shape[] shapes = {};
    /** A bit for each id of a kind {@link ShapeKind#BEYOND_BOUNDS}. */
    private long[] beyondBounds = {};

    private byte[] kinds = {};
    private int notPlainCount;
    private int convexCount;
    private int complexCount;
    private int sweptCount;

    /** Within this distance of the origin, no shape that the world has had reaches past the limit, however turned. */
    private double safeCoordinate = Require.MAX_COORDINATE;

    Placements(Changes changes) {
        this.changes = changes;
        positions = new Points(changes);
        sweeps = new Sweeps(this, changes);
    }

    /** Returns where the swept colliders come from. */
    public Sweeps sweeps() {
        return sweeps;
    }

    /** Returns true if a position is surely within the limit for any collider; false calls for the exact check. */
    public boolean isSafe(double x, double y) {
        return Math.abs(x) <= safeCoordinate && Math.abs(y) <= safeCoordinate;
    }

    /** Returns whether a position is finite, and keeps a collider within the limit. */
    public boolean allows(int id, double x, double y) {
        return CoordinateLimit.allows(x, extents.minX(id), extents.maxX(id))
                && CoordinateLimit.allows(y, extents.minY(id), extents.maxY(id));
    }

    /** Refuses a position that is not finite, or that takes a collider past the limit. */
    public void requireAllowed(int id, String xName, double x, String yName, double y) {
        if (isSafe(x, y)) return;
        CoordinateLimit.require(xName, x, extents.minX(id), extents.maxX(id));
        CoordinateLimit.require(yName, y, extents.minY(id), extents.maxY(id));
    }

    /** Sets a position that has been checked. */
    public void setPosition(int id, double x, double y) {
        if (positions.set(id, x, y)) changes.moved(id);
    }

    /**
     * Like {@link #setPosition}, but returns whether it changed, for the caller to note. Threads may call it at once.
     */
    public boolean putPosition(int id, double x, double y) {
        return positions.set(id, x, y);
    }

    /** Sets the shape and the rotation, or refuses them if the collider would reach past the limit. */
    public void setShape(int id, Shape shape, double radians) {
        setShape(id, shape, radians, x(id), y(id));
    }

    /** Like {@link #setShape}, but wakes nothing if both are as they were. */
    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    public void setShapeIfOther(int id, Shape shape, double radians) {
        if (shape != shapes[id] || radians != rotation(id)) setShape(id, shape, radians);
    }

    /** Like {@link #setShape}, and sets the position too. */
    public void setPose(int id, Shape shape, double radians, double x, double y) {
        setShape(id, shape, radians, x, y);
        setPosition(id, x, y);
    }

    /** Takes the position at which the shape must keep within the limit. */
    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    private void setShape(int id, Shape shape, double radians, double x, double y) {
        boolean isNew = shape != shapes[id];
        turn(shape, radians);
        if (isNew || !isSafe(x, y)) CoordinateLimit.require("x", x, "y", y, turned);
        int kind = isTiles(id) ? ShapeKind.TILES : ShapeKind.of(shape, rotation.cos(), rotation.sin(), turned);
        putTurned(id, radians + 0.0, kind | (kinds[id] & (ShapeKind.SWEPT | ShapeKind.SENSOR)));
        if (isNew) putShape(id, shape);
    }

    /** Records that a collider's shape only covers its tiles. */
    public void markAsTiles(int id) {
        setKind(id, ShapeKind.TILES);
    }

    /** Returns the shape, not turned. */
    public Shape shape(int id) {
        return Require.present("shape", shapes[id]);
    }

    /** Returns the rotation, in radians. */
    public double rotation(int id) {
        return rotations.radians(id);
    }

    /** Returns the cosine of the rotation. */
    public double cos(int id) {
        return rotations.cos(id);
    }

    /** Returns the sine of the rotation. */
    public double sin(int id) {
        return rotations.sin(id);
    }

    /** Makes a body the collider's turned shape at any position, and returns it. */
    public Body loadShape(int id, double x, double y, Body body) {
        body.id = id;
        body.setShape(
                shape(id), cos(id), sin(id), extents.minX(id), extents.minY(id), extents.maxX(id), extents.maxY(id));
        body.moveTo(x, y);
        return body;
    }

    /** Returns the collider's {@link ShapeKind}. */
    public int kind(int id) {
        return kinds[id];
    }

    /** Copies the kinds of a range of ids to the same place in another array. */
    public void copyKinds(int from, int to, byte[] out) {
        System.arraycopy(kinds, from, out, from, to - from);
    }

    /** Returns a word of the ids of a kind {@link ShapeKind#BEYOND_BOUNDS}. */
    public long beyondBounds(int word) {
        return beyondBounds[word];
    }

    /** Returns false if a collider's bounds are surely further than a reach from an x. */
    public boolean mayReachX(int id, double x, double reach) {
        return Math.abs(x(id) - x) <= reach + Math.abs(extents.minX(id)) + Math.abs(extents.maxX(id));
    }

    /** Returns whether any collider is of a kind {@link ShapeKind#BEYOND_BOUNDS}. */
    public boolean hasKindsBeyondBounds() {
        return convexCount > 0 || complexCount > 0;
    }

    /** Returns whether every collider is a {@link ShapeKind#PLAIN_BOX}. */
    public boolean arePlainBoxes() {
        return notPlainCount == 0;
    }

    /** Returns whether any collider is {@link ShapeKind#COMPLEX}. */
    public boolean hasComplexKinds() {
        return complexCount > 0;
    }

    /** Returns whether a collider is a {@link ShapeKind#PLAIN_BOX}. */
    public boolean isPlainBox(int id) {
        return notPlainCount == 0 || (kinds[id] & ~ShapeKind.SENSOR) == ShapeKind.PLAIN_BOX;
    }

    /** Returns whether a collider is a {@link ShapeKind#CIRCLE}. */
    public boolean isCircle(int id) {
        return notPlainCount > 0 && (kinds[id] & ShapeKind.CIRCLE) != 0;
    }

    /** Returns the radius of a {@link ShapeKind#CIRCLE}. */
    public double radius(int id) {
        return extents.maxX(id);
    }

    /** Returns whether a collider is a tile layer. */
    public boolean isTiles(int id) {
        return complexCount > 0 && (kinds[id] & ShapeKind.TILES) != 0;
    }

    /** Returns whether a collider is swept. */
    public boolean isSwept(int id) {
        return sweptCount > 0 && (kinds[id] & ShapeKind.SWEPT) != 0;
    }

    /** Makes a collider's sweep start where it is now, if it is swept. */
    public void restartSweep(int id) {
        if (isSwept(id)) sweeps.setStart(id, x(id), y(id));
    }

    /** Returns x of a collider's displacement since the start of its sweep, or 0 if it is not swept. */
    public double sweptX(int id) {
        return isSwept(id) ? x(id) - sweeps.startX(id) : 0;
    }

    /** Like {@link #sweptX}, along y. */
    public double sweptY(int id) {
        return isSwept(id) ? y(id) - sweeps.startY(id) : 0;
    }

    /** Returns x of the position. */
    public double x(int id) {
        return positions.x(id);
    }

    /** Returns y of the position. */
    public double y(int id) {
        return positions.y(id);
    }

    /** Returns the least x of the bounds. */
    public double minX(int id) {
        return x(id) + extents.minX(id);
    }

    /** Returns the least y of the bounds. */
    public double minY(int id) {
        return y(id) + extents.minY(id);
    }

    /** Returns the greatest x of the bounds. */
    public double maxX(int id) {
        return x(id) + extents.maxX(id);
    }

    /** Returns the greatest y of the bounds. */
    public double maxY(int id) {
        return y(id) + extents.maxY(id);
    }

    /** Returns the least y of the bounds, relative to the position. */
    public double localMinY(int id) {
        return extents.minY(id);
    }

    /** Returns the greatest y of the bounds, relative to the position. */
    public double localMaxY(int id) {
        return extents.maxY(id);
    }

    /** Returns how much to widen the bounds so that a search misses nothing within the tolerance. */
    public double margin(int id) {
        return Tolerance.margin(minX(id), minY(id), maxX(id), maxY(id))
                + Tolerance.at(2 * (Math.abs(x(id)) + Math.abs(y(id))));
    }

    void reserve(int capacity) {
        positions.reserve(capacity);
        extents.reserve(capacity);
        if (rotations.inUse()) rotations.reserve(capacity);
        beyondBounds = Arrays.copyOf(beyondBounds, IdSet.wordsFor(capacity));
        shapes = Arrays.copyOf(shapes, capacity);
        kinds = Arrays.copyOf(kinds, capacity);
    }

    /** Makes room for a new collider's shape, so that giving it that allocates nothing. */
    void reserveFor(Shape shape) {
        extents.reserveFor(shape.minX(), shape.minY());
    }

    int capacity() {
        return kinds.length;
    }

    boolean hasSwept() {
        return sweptCount > 0;
    }

    /** Sets or clears {@link ShapeKind#SWEPT} or {@link ShapeKind#SENSOR}. */
    void markAs(int id, int bit, boolean value) {
        setKind(id, value ? kinds[id] | bit : kinds[id] & ~bit);
    }

    void release(int id) {
        shapes[id] = null;
        if (rotations.inUse()) rotations.set(id, 0, 1, 0);
        setKind(id, ShapeKind.PLAIN_BOX);
        changes.wake(id);
    }

    long hash(long start, int id) {
        long hash = Hash.add(Hash.add(start, x(id), y(id)), sweptX(id), sweptY(id));
        hash = Hash.add(hash, rotation(id), kinds[id] & ~ShapeKind.SENSOR);
        if (isTiles(id) || isPlainBox(id)) return Hash.add(Hash.add(hash, minX(id), minY(id)), maxX(id), maxY(id));
        return Hash.add(hash, Hash.of(shape(id)));
    }

    void save(SavedStore<?> into, int capacity) {
        markMovedPagesDirty();
        pages.save(into.shapes, capacity);
        positions.save(into.positions);
        sweeps.save(into.sweepStarts);
    }

    void restore(SavedStore<?> from, int capacity) {
        markMovedPagesDirty();
        pages.restore(from.shapes, capacity);
        positions.restore(from.positions);
        sweeps.restore(from.sweepStarts);
        changes.movedSinceSnapshot().clear();
    }

    void copyShapes(int first, int count, ShapePages.Page page) {
        System.arraycopy(shapes, first, page.shapes, 0, count);
        System.arraycopy(kinds, first, page.kinds, 0, count);
        for (int i = 0; rotations.inUse() && i < count; i++) page.setRotation(i, rotation(first + i));
    }

    /** Gives an id what a snapshot has for it. */
    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    void assign(int id, @Nullable Shape shape, double radians, int kind) {
        if (shape == shapes[id] && radians == rotation(id) && kind == kinds[id]) return;
        if (shape == null) {
            release(id);
            return;
        }
        turn(shape, radians);
        putTurned(id, radians, kind);
        putShape(id, shape);
    }

    private void turn(Shape shape, double radians) {
        rotation.set(radians);
        turned.setTurned(shape, rotation.cos(), rotation.sin());
    }

    private void putShape(int id, Shape shape) {
        shapes[id] = shape;
        double reach = Math.max(-shape.minX(), shape.maxX()) + Math.max(-shape.minY(), shape.maxY());
        safeCoordinate = Math.min(safeCoordinate, Require.MAX_COORDINATE - reach - 1);
    }

    /** Stores what {@link #turn} has worked out. */
    private void putTurned(int id, double radians, int kind) {
        extents.reserveFor(turned.minX, turned.minY);
        if (radians != 0 && !rotations.inUse()) rotations.reserve(kinds.length);
        if (rotations.inUse()) rotations.set(id, radians, rotation.cos(), rotation.sin());
        extents.set(id, turned);
        setKind(id, kind);
        changes.moved(id);
    }

    private void setKind(int id, int kind) {
        pages.markDirty(id);
        int old = kinds[id];
        if (kind == old) return;
        notPlainCount += gain(old, kind, ~ShapeKind.SENSOR);
        convexCount += gain(old, kind, ShapeKind.CONVEX);
        complexCount += gain(old, kind, ShapeKind.COMPLEX);
        sweptCount += gain(old, kind, ShapeKind.SWEPT);
        if (gain(old, kind, ShapeKind.BEYOND_BOUNDS) != 0) beyondBounds[id >> IdSet.WORD_SHIFT] ^= 1L << id;
        kinds[id] = (byte) kind;
    }

    /** Returns 1 if a kind comes to have one of some bits, -1 if it ceases to, and else 0. */
    private static int gain(int old, int kind, int bits) {
        return Integer.signum(kind & bits) - Integer.signum(old & bits);
    }

    /** One id for each word is enough, since a word of ids lies within one page. */
    private void markMovedPagesDirty() {
        IdSet moved = changes.movedSinceSnapshot();
        for (int word = moved.firstWord(); word != IdSet.END; word = moved.nextWord(word)) {
            positions.markDirty(word << IdSet.WORD_SHIFT);
        }
        moved.clear();
    }
}
