package dev.graze.engine.contact;

import dev.graze.api.Shape;
import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.ShapeKind;
import dev.graze.internal.IdSet;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Primitive;
import dev.graze.narrow.internal.Sides;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The colliders as one step saw them, by id: enough to work a contact's geometry out later, wherever they are by then.
 * Each has its bounds and its {@link ShapeKind}, which is all that a plain box or a circle needs. Any other
 * also has that shape, and in {@code poses} its position and the cosine and sine of its rotation.
 */
public final class Poses {
    private static final int STRIDE = 4;
    private static final int Y = 1;
    private static final int COS = 2;
    private static final int SIN = 3;

    private final BoxArray bounds = new BoxArray();
    private byte[] kinds = {};
    private double[] poses = {};
    private @Nullable Shape[] shapes = {};

    Poses() {}

    /** Returns the bounds. Those of a {@link ShapeKind#COMPLEX} or {@link ShapeKind#OFFSET} collider are widened. */
    public BoxArray bounds() {
        return bounds;
    }

    /** Returns a collider's kind. */
    public int kind(int id) {
        return kinds[id];
    }

    /** Makes room for so many ids, and for their poses if any needs one now or has before. */
    void reserve(int capacity, boolean withPoses) {
        bounds.reserve(capacity);
        if (kinds.length < capacity) kinds = Arrays.copyOf(kinds, capacity);
        if ((withPoses || hasPoses()) && shapes.length < kinds.length) {
            poses = Arrays.copyOf(poses, STRIDE * kinds.length);
            shapes = Arrays.copyOf(shapes, kinds.length);
        }
    }

    /**
     * Takes the colliders that some bits of a word stand for, as they are now. Threads may take different words at
     * once.
     */
    public void record(int word, long bits, Placements at) {
        long recorded = bits;
        if (IdSet.isDense(bits)) {
            // Taking one that has not changed does no harm, and a loop over a range is several times as fast.
            int from = IdSet.lowest(word, bits);
            int to = IdSet.pastHighest(word, bits);
            for (int id = from; id < to; id++) recordBounds(id, at);
            at.copyKinds(from, to, kinds);
            recorded = IdSet.withoutGaps(bits);
        } else {
            for (long rest = bits; rest != 0; rest &= rest - 1) {
                int id = IdSet.lowest(word, rest);
                recordBounds(id, at);
                kinds[id] = (byte) at.kind(id);
            }
        }
        for (long rest = recorded & at.beyondBounds(word); rest != 0; rest &= rest - 1) {
            int id = IdSet.lowest(word, rest);
            if (!hasExactBounds(id)) widen(id, at);
            recordPose(id, at);
        }
    }

    /** Takes a collider that is not {@link ShapeKind#COMPLEX}, and returns its magnitude. */
    public double load(int id, Primitive out) {
        if ((kinds[id] & ShapeKind.CONVEX) == 0) {
            out.set(
                    bounds.minX(id),
                    bounds.minY(id),
                    bounds.maxX(id),
                    bounds.maxY(id),
                    (kinds[id] & ShapeKind.CIRCLE) != 0);
        } else {
            out.set(shape(id).part(0), pose(id, COS), pose(id, SIN), pose(id, 0), pose(id, Y));
        }
        return out.magnitude();
    }

    /** Makes a body a collider that is not swept, and returns it. A tile layer is only the box around its tiles. */
    public Body load(int id, Body body) {
        if ((kinds[id] & ShapeKind.CIRCLE) != 0) {
            body.setCircle(centreX(id), centreY(id), radius(id));
        } else if ((kinds[id] & (ShapeKind.CONVEX | ShapeKind.COMPOUND | ShapeKind.TILES)) != 0) {
            body.setShape(shape(id), pose(id, COS), pose(id, SIN), pose(id, 0), pose(id, Y));
        } else {
            double left = bounds.minX(id);
            body.setBox(left, bounds.minY(id), left, bounds.minY(id), bounds.maxX(id), bounds.maxY(id));
        }
        return body;
    }

    /** Takes an area that is relative to a collider's position into the world, and widens it by that one's margin. */
    void place(Box area, int id, Box out) {
        out.setMoved(area, pose(id, 0), pose(id, Y));
        out.setAround(out, bounds.margin(id));
    }

    /** Of a circle. Going through its bounds may change the last bit, which is far within the tolerance. */
    double centreX(int id) {
        return Sides.centre(bounds.minX(id), bounds.maxX(id));
    }

    double centreY(int id) {
        return Sides.centre(bounds.minY(id), bounds.maxY(id));
    }

    double radius(int id) {
        return (bounds.maxX(id) - bounds.minX(id)) / 2;
    }

    /** Returns whether a collider's recorded bounds are exact. */
    boolean hasExactBounds(int id) {
        return (kinds[id] & (ShapeKind.COMPLEX | ShapeKind.OFFSET)) == 0;
    }

    boolean hasPoses() {
        return shapes.length != 0;
    }

    void copy(int index, Poses from, int source) {
        bounds.set(index, from.bounds, source);
        kinds[index] = from.kinds[source];
        if (!from.hasPoses()) return;
        System.arraycopy(from.poses, STRIDE * source, poses, STRIDE * index, STRIDE);
        shapes[index] = from.shapes[source];
    }

    /** Returns whether an id has the same pose here and in another. */
    boolean isSame(int id, Poses other) {
        if (kinds[id] != other.kinds[id] || !bounds.covers(id, other.bounds) || !other.bounds.covers(id, bounds)) {
            return false;
        }
        if ((kinds[id] & ShapeKind.BEYOND_BOUNDS) == 0) return true;
        for (int field = 0; field < STRIDE; field++) {
            if (pose(id, field) != other.pose(id, field)) return false;
        }
        return shape(id).equals(other.shape(id));
    }

    void write(int id, BodyOutput out) throws IOException {
        out.write(kinds[id]);
        out.putNumbers(bounds.minX(id), bounds.minY(id));
        out.putNumbers(bounds.maxX(id), bounds.maxY(id));
        if ((kinds[id] & ShapeKind.BEYOND_BOUNDS) == 0) return;
        out.putShape(shape(id));
        for (int field = 0; field < STRIDE; field++) out.putNumber(pose(id, field));
    }

    void read(int id, BodyInput in) throws IOException {
        kinds[id] = (byte) in.getByte();
        bounds.set(id, in.getMeasure(), in.getMeasure(), in.getMeasure(), in.getMeasure());
        BodyInput.require(
                ShapeKind.isValid(kinds[id])
                        && bounds.minX(id) <= bounds.maxX(id)
                        && bounds.minY(id) <= bounds.maxY(id),
                "a pose");
        if ((kinds[id] & ShapeKind.BEYOND_BOUNDS) == 0) return;
        reserve(kinds.length, true);
        shapes[id] = in.getShape();
        for (int field = 0; field < STRIDE; field++) poses[STRIDE * id + field] = in.getMeasure();
        BodyInput.require(
                Math.abs(pose(id, COS) * pose(id, COS) + pose(id, SIN) * pose(id, SIN) - 1) < 1e-9, "a rotation");
    }

    private Shape shape(int id) {
        return Require.present("shape", shapes[id]);
    }

    private double pose(int id, int field) {
        return poses[STRIDE * id + field];
    }

    private void recordBounds(int id, Placements at) {
        bounds.set(id, at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
    }

    /**
     * Widens the bounds over the tolerance, which a far-off position makes wider, and over a swept collider's sweep.
     */
    private void widen(int id, Placements at) {
        double dx = at.sweptX(id);
        double dy = at.sweptY(id);
        double pad = at.margin(id) + Tolerance.margin(dx, dy, dx, dy);
        bounds.widen(id, Math.max(dx, 0) + pad, Math.max(dy, 0) + pad, pad - Math.min(dx, 0), pad - Math.min(dy, 0));
    }

    @SuppressWarnings("ReferenceEquality") // Identity only spares a store.
    private void recordPose(int id, Placements at) {
        if (shapes[id] != at.shape(id)) shapes[id] = at.shape(id);
        poses[STRIDE * id] = at.x(id);
        poses[STRIDE * id + Y] = at.y(id);
        poses[STRIDE * id + COS] = at.cos(id);
        poses[STRIDE * id + SIN] = at.sin(id);
    }
}
