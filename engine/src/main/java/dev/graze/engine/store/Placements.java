package dev.graze.engine.store;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Pages;
import dev.graze.narrow.internal.Tolerance;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where each collider is, and what shape it has. By id, {@code shapes} holds the shape as it collides. {@code
 * given} holds the game's own shape where that is another, and reaches only as far as the highest such id.
 */
public final class Placements {
    /** A box with its position within its bounds, which are then all that a contact needs. */
    private static final int PLAIN_BOX = 0;

    private static final int SHAPE = 1;
    private static final int TILES = 2;

    /** A bit beside the kind. A swept box is not plain, since its contacts need more than its bounds. */
    private static final int SWEPT = 4;

    private final Changes changes;
    private final Points positions;
    private final Extents extents = new Extents();
    /** Where the way of each swept collider starts. It is empty until one has been swept. */
    private final Points sweepStarts;

    private final Pages<ShapePages.Page> pages = new Pages<>(Pages.ID_SHIFT, new ShapePages(this));
    private @Nullable Given[] given = {};
    private byte[] kinds = {};
    private int notPlain;

    private @Nullable Shape[] shapes = new Shape[0];

    /** Within this distance of the origin, no shape that the world has had reaches past the limit. */
    private double safeCoordinate = Require.MAX_COORDINATE;

    Placements(Changes changes) {
        this.changes = changes;
        positions = new Points(changes);
        sweepStarts = new Points(changes);
    }

    /** Returns whether a position is finite, and keeps a shape within the limit. */
    public static boolean isWithinLimit(double x, double y, Shape shape) {
        return isWithinLimit(x, shape.minX(), shape.maxX()) && isWithinLimit(y, shape.minY(), shape.maxY());
    }

    /** Refuses a position that is not finite, or that takes a shape past the limit. */
    public static void requireWithinLimit(String xName, double x, String yName, double y, Shape shape) {
        requireWithinLimit(xName, x, shape.minX(), shape.maxX());
        requireWithinLimit(yName, y, shape.minY(), shape.maxY());
    }

    private static boolean isWithinLimit(double position, double min, double max) {
        return Tolerance.magnitude(position, position + min, position + max, 0) <= Require.MAX_COORDINATE;
    }

    private static void requireWithinLimit(String name, double position, double min, double max) {
        if (isWithinLimit(Require.finite(name, position), min, max)) return;
        throw new IllegalArgumentException("a collider must stay within ±1e12, but with " + name + " = " + position
                + " its shape reaches from " + (position + min) + " to " + (position + max));
    }

    /** Returns true if a position is surely within the limit for any collider; false calls for the exact check. */
    public boolean isSafe(double x, double y) {
        return Math.abs(x) <= safeCoordinate && Math.abs(y) <= safeCoordinate;
    }

    void grow(int capacity) {
        positions.grow(capacity);
        extents.grow(capacity);
        shapes = Arrays.copyOf(shapes, capacity);
        kinds = Arrays.copyOf(kinds, capacity);
    }

    void release(int id) {
        put(id, null, null, PLAIN_BOX);
    }

    /** Sets a position that has been checked. */
    public void setPosition(int id, double x, double y) {
        if (positions.is(id, x, y)) return;
        changes.mark(id);
        putPosition(id, x, y);
    }

    /**
     * Like {@link #setPosition}, but returns false instead if that would change more than the collider's own state.
     * Threads may call it at once for different ids.
     */
    public boolean trySetPosition(int id, double x, double y) {
        return positions.is(id, x, y) || (changes.tryMark(id) && positions.tryPut(id, x, y));
    }

    /** Sets a position and tells nobody: the caller must. */
    public void putPosition(int id, double x, double y) {
        positions.put(id, x, y);
    }

    /** Sets the game's shape and rotation, and the shape that collides, which has been checked. */
    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    public void setShape(int id, Shape givenShape, double rotation, Shape shape) {
        boolean holdsOrigin = shape.minX() <= 0 && shape.minY() <= 0 && shape.maxX() >= 0 && shape.maxY() >= 0;
        int kind = (shape.isBox() && holdsOrigin ? PLAIN_BOX : SHAPE) | (kinds[id] & SWEPT);
        put(id, shape, shape != givenShape ? new Given(givenShape, rotation) : null, kind);
    }

    private void put(int id, @Nullable Shape shape, @Nullable Given original, int kind) {
        if (original != null && id >= given.length) given = Arrays.copyOf(given, 2 * id + 1);
        if (id < given.length) given[id] = original;
        setKind(id, kind);
        shapes[id] = shape;
        if (shape == null) return;
        extents.set(id, shape);
        double reach = Tolerance.magnitude(shape.minX(), shape.minY(), shape.maxX(), shape.maxY());
        safeCoordinate = Math.min(safeCoordinate, Require.MAX_COORDINATE - reach - 1);
        changes.mark(id);
    }

    /** Records that a collider's shape only covers its tiles. */
    public void markAsTiles(int id) {
        setKind(id, TILES);
    }

    /** Returns the shape that the game gave. */
    public Shape shape(int id) {
        Given original = given(id);
        return original != null ? original.shape() : placedShape(id);
    }

    /** Returns the rotation, in radians. */
    public double rotation(int id) {
        Given original = given(id);
        return original != null ? original.rotation() : 0;
    }

    /** Returns the shape as it collides: rotated, or for a tile layer its bounds. */
    public Shape placedShape(int id) {
        return Require.present("shape", shapes[id]);
    }

    /** Returns whether every collider is a plain box. */
    public boolean arePlainBoxes() {
        return notPlain == 0;
    }

    /** Returns whether a collider is a box along the axes, with its position within its bounds. */
    public boolean isPlainBox(int id) {
        return notPlain == 0 || kinds[id] == PLAIN_BOX;
    }

    /** Returns whether a collider is a tile layer. */
    public boolean isTiles(int id) {
        return notPlain != 0 && kinds[id] == TILES;
    }

    /** Returns whether a collider is swept. */
    public boolean isSwept(int id) {
        return notPlain != 0 && (kinds[id] & SWEPT) != 0;
    }

    /** Makes a collider swept from where it is, or not. */
    public void setSwept(int id, boolean swept) {
        if (swept == isSwept(id)) return;
        if (sweepStarts.capacity() <= id) sweepStarts.grow(positions.capacity());
        setKind(id, kinds[id] ^ SWEPT);
        restartSweep(id);
        changes.mark(id);
    }

    /** Makes the way of a swept collider start where it is now. */
    public void restartSweep(int id) {
        if (isSwept(id)) sweepStarts.put(id, x(id), y(id));
    }

    /** Returns how far along x a collider has come on its way: 0 if it is not swept. */
    public double sweptX(int id) {
        return isSwept(id) ? x(id) - sweepStarts.x(id) : 0;
    }

    /** Like {@link #sweptX}, along y. */
    public double sweptY(int id) {
        return isSwept(id) ? y(id) - sweepStarts.y(id) : 0;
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

    /** Returns how much to widen the bounds so that a search misses nothing within the tolerance. */
    public double margin(int id) {
        return Tolerance.margin(minX(id), minY(id), maxX(id), maxY(id))
                + Tolerance.at(2 * (Math.abs(x(id)) + Math.abs(y(id))));
    }

    long hash(long start, int id) {
        long hash = Hash.add(Hash.add(Hash.add(start, x(id), y(id)), sweptX(id), sweptY(id)), rotation(id), kinds[id]);
        if (!isPlainBox(id)) return Hash.add(hash, Hash.of(shape(id)));
        return Hash.add(Hash.add(hash, minX(id), minY(id)), maxX(id), maxY(id));
    }

    void save(SavedStore<?> into) {
        pages.save(into.shapes, shapes.length);
        positions.save(into.positions);
        sweepStarts.save(into.sweepStarts);
    }

    void restore(SavedStore<?> from) {
        pages.restore(from.shapes, shapes.length);
        positions.restore(from.positions);
        sweepStarts.restore(from.sweepStarts);
    }

    void copyShapes(int first, int count, ShapePages.Page page) {
        System.arraycopy(shapes, first, page.shapes, 0, count);
        System.arraycopy(kinds, first, page.kinds, 0, count);
        if (first < given.length) System.arraycopy(given, first, page.given, 0, Math.min(count, given.length - first));
    }

    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    void assign(int id, @Nullable Shape shape, @Nullable Given original, int kind) {
        if (shape != shapes[id] || original != given(id) || kind != kinds[id]) put(id, shape, original, kind);
    }

    private @Nullable Given given(int id) {
        return id < given.length ? given[id] : null;
    }

    private void setKind(int id, int kind) {
        notPlain += Integer.signum(kind) - Integer.signum(kinds[id]);
        kinds[id] = (byte) kind;
        pages.touch(id);
    }

    record Given(Shape shape, double rotation) {}
}
