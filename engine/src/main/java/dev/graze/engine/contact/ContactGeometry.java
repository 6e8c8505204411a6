package dev.graze.engine.contact;

import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.BoxArray;
import dev.graze.engine.store.ShapeKind;
import dev.graze.narrow.internal.AlignedBoxes;
import dev.graze.narrow.internal.Manifold;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The normal, depth, point and region of a frame's contacts. Most games read few of them, so they are worked out from
 * the poses when asked. Two boxes need only a little arithmetic; other pairs go to a {@link GeometrySolver}, and what
 * that finds for a complex one is stored. The solver has buffers, so an instance that threads share ({@code isShared})
 * uses it under the lock of the {@link Manifolds}.
 *
 * <p>Each method takes a contact's index, its ids in the default order, and whether it is seen from the second.
 */
final class ContactGeometry {
    private static final Region[] BY_CODE = Region.values();

    private final Poses poses;
    private final BoxArray bounds;
    private final Manifolds stored;
    private final YAxis axis;
    private final Supplier<GeometrySolver> newSolver;
    private final boolean isShared;
    /** Made on first use, to keep a world of boxes small. */
    private @Nullable GeometrySolver solver;

    ContactGeometry(Poses poses, Manifolds stored, YAxis axis, Supplier<GeometrySolver> newSolver, boolean isShared) {
        this.newSolver = newSolver;
        this.poses = poses;
        this.stored = stored;
        this.axis = axis;
        this.isShared = isShared;
        bounds = poses.bounds();
    }

    void reset() {
        if (solver != null) solver.forget();
    }

    Side side(int contact, int a, int b, boolean swapped) {
        if (areBoxes(a, b)) return AlignedBoxes.side(bounds, swapped ? b : a, swapped ? a : b, axis);
        return Sides.ofNormal(
                number(contact, a, b, swapped, Manifolds.NORMAL_X),
                number(contact, a, b, swapped, Manifolds.NORMAL_Y),
                axis);
    }

    Region region(int contact, int a, int b, boolean swapped) {
        if (poses.hasExactBounds(a) && poses.hasExactBounds(b)) {
            return AlignedBoxes.region(bounds, swapped ? b : a, swapped ? a : b, axis);
        }
        if (stored.has(contact)) {
            return BY_CODE[store(contact, a, b, swapped).integer(contact, swapped, Manifolds.REGION) - 1];
        }
        return regionOfConvex(swapped ? b : a, swapped ? a : b);
    }

    /** Returns one of the numbers that {@link Manifolds} names. */
    double number(int contact, int a, int b, boolean swapped, int field) {
        if (areBoxes(a, b)) return ofBoxes(swapped ? b : a, swapped ? a : b, field);
        if (stored.has(contact)) return store(contact, a, b, swapped).number(contact, swapped, field);
        if (!isShared) return ofConvex(contact, a, b, swapped, field);
        synchronized (stored) {
            return ofConvex(contact, a, b, swapped, field);
        }
    }

    /** Returns the column, the row or the tag of a contact's tile. */
    int tile(int contact, int a, int b, boolean swapped, int field) {
        if (!stored.has(contact)) return field == Manifolds.TAG ? 0 : Part.NO_TILE;
        return store(contact, a, b, swapped).integer(contact, swapped, field);
    }

    /** Makes sure that a view of a complex contact is stored, and returns where. */
    Manifolds store(int contact, int a, int b, boolean swapped) {
        synchronized (stored) {
            if (!stored.isSet(contact, swapped)) {
                stored.set(contact, swapped, solver().whole(contact, a, b, swapped), Manifolds.NO_IMPACT);
            }
        }
        return stored;
    }

    boolean isDeepInTiles(int a, int layer) {
        return solver().isDeepInTiles(a, layer);
    }

    private boolean areBoxes(int a, int b) {
        return ((poses.kind(a) | poses.kind(b)) & ~ShapeKind.SENSOR) == ShapeKind.PLAIN_BOX;
    }

    private double ofBoxes(int mover, int obstacle, int field) {
        if (field == Manifolds.DEPTH) return AlignedBoxes.depth(bounds, mover, obstacle);
        Side side = AlignedBoxes.side(bounds, mover, obstacle, axis);
        return switch (field) {
            case Manifolds.NORMAL_X -> Sides.normalX(side);
            case Manifolds.NORMAL_Y -> Sides.normalY(side, axis);
            case Manifolds.POINT_X -> AlignedBoxes.point(bounds, mover, obstacle, AlignedBoxes.X, Sides.normalX(side));
            default -> AlignedBoxes.point(bounds, mover, obstacle, AlignedBoxes.Y, Sides.normalY(side, axis));
        };
    }

    private Region regionOfConvex(int mover, int obstacle) {
        synchronized (stored) {
            return solver().region(mover, obstacle);
        }
    }

    private double ofConvex(int contact, int a, int b, boolean swapped, int field) {
        if (field > Manifolds.DEPTH) {
            Manifold whole = solver().whole(contact, a, b, swapped);
            return field == Manifolds.POINT_X ? whole.pointX : whole.pointY;
        }
        Manifold way = solver().wayOut(contact, a, b, swapped);
        return field == Manifolds.NORMAL_X ? way.normalX : field == Manifolds.NORMAL_Y ? way.normalY : way.depth;
    }

    private GeometrySolver solver() {
        if (solver == null) solver = newSolver.get();
        return solver;
    }
}
