package dev.graze.narrow.internal;

import dev.graze.api.YAxis;
import dev.graze.internal.Pool;

/**
 * Sweeps a mover that has sunk into a {@link Solid} against the open faces of a part. Entering the part is no hit then:
 * that may be through a joint, and the mover may be inside the part long before it gets to its open face.
 */
public final class FaceSweep {
    /** Where a mover runs into an open face, or into the corner at its end. Mutable. */
    public static final class Block {
        public double time;
        public double normalX;
        public double normalY;
        public boolean isCorner;

        /** Makes a block of nothing. */
        public Block() {}
    }

    private final Outline outline = new Outline();
    private final Sweep sweep;
    private final Hull hull = new Hull();
    private final Face whole = new Face();
    private final Face edge = new Face();
    private final Face piece = new Face();
    private final Stretches open = new Stretches();
    private final Box swept = new Box();
    private double dx;
    private double dy;

    /** Makes a sweep for worlds with an axis, which decides ties. */
    public FaceSweep(YAxis axis) {
        sweep = new Sweep(axis);
    }

    /** Sets the displacement for the calls that follow. */
    public void aim(double newDx, double newDy) {
        dx = newDx;
        dy = newDy;
        sweep.aim(dx, dy, false);
    }

    /**
     * Lists the open faces of a polygon that block a mover's part on its way.
     *
     * @param ways the mover's {@link Penetration}, which has dealt with the faces that are within it at the start
     */
    public void find(Body mover, Part moverPart, Part part, Solid solid, Pool<WayOut> ways, Pool<Block> out) {
        double tolerance = mover.tolerance(part.magnitude);
        out.truncate(0);
        swept.setAlong(moverPart, dx, dy, 0, 1, tolerance);
        hull.load(part, 0, 0);
        for (int i = 0; i < hull.edges; i++) {
            whole.setEdge(hull, i);
            if (!whole.meets(swept) || !sweep.test(moverPart, whole, tolerance)) continue;
            edge.setNear(whole, swept, tolerance);
            outline.findOpen(edge, part.owner, solid, tolerance, open);
            for (int j = 0; j < open.size(); j++) {
                piece.setPiece(edge, open.get(j).from, open.get(j).to);
                if (!sweep.test(moverPart, piece, tolerance)) continue;
                if (!sweep.startedInside() && addOpenNormal(solid, tolerance, out)) continue;
                if (isBlockedFromBehind(moverPart, ways, tolerance)) add(piece.normalX, piece.normalY, false, out);
            }
        }
    }

    /** Adds the first of the sweep's normals that is the face's own or an open corner's, and returns whether any is. */
    private boolean addOpenNormal(Solid solid, double tolerance, Pool<Block> out) {
        Normals normals = sweep.normals();
        for (int i = 0; i < normals.count(); i++) {
            double x = normals.x(i);
            double y = normals.y(i);
            boolean isAtEnd = y * piece.normalX - x * piece.normalY > 0;
            double cornerX = isAtEnd ? piece.endX : piece.startX;
            double cornerY = isAtEnd ? piece.endY : piece.startY;
            if (Sides.areAlike(x, y, piece.normalX, piece.normalY)
                    || (!Sides.areAlike(-x, -y, piece.normalX, piece.normalY)
                            && outline.isOpenCorner(cornerX, cornerY, x, y, solid, tolerance))) {
                add(x, y, sweep.isCorner(), out);
                return true;
            }
        }
        return false;
    }

    /**
     * The mover gets to a face whose line it has passed, as to the foot of a ramp from within the floor. That blocks
     * where it comes out from behind the surfaces that the mover has sunk through. The underside of a thin floor never
     * does.
     */
    private boolean isBlockedFromBehind(Part moverPart, Pool<WayOut> ways, double tolerance) {
        if (!sweep.goesInto(piece.normalX, piece.normalY, tolerance)) return false;
        for (int i = 0; i < ways.size(); i++) {
            WayOut way = ways.get(i);
            if (way.moverPart != moverPart.index || !way.part.isPolygon()) continue;
            if (!piece.keepInFront(way.normalX, way.normalY, way.height, 2 * tolerance)) return false;
        }
        return sweep.test(moverPart, piece, tolerance);
    }

    private void add(double normalX, double normalY, boolean isCorner, Pool<Block> out) {
        Block block = out.add();
        block.time = sweep.time();
        block.normalX = normalX + 0.0;
        block.normalY = normalY + 0.0;
        block.isCorner = isCorner;
    }
}
