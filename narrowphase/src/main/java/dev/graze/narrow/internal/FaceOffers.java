package dev.graze.narrow.internal;

import dev.graze.internal.Pool;

/** Finds the open faces of a {@link Solid} that are within a mover, and the shortest way out that each offers. */
final class FaceOffers {
    /** Keeps the memory small for a mover that covers a whole level. */
    private static final int MOST_OFFERS = 4096;

    private final TieOrder order;
    private final Outline outline = new Outline();
    private final Difference difference = new Difference();
    private final Separation separation;
    private final Hull moverHull = new Hull();
    private final Hull hull = new Hull();
    private final Face whole = new Face();
    private final Face edge = new Face();
    private final Face piece = new Face();
    private final Stretches open = new Stretches();
    private final Part corner = new Part();

    FaceOffers(TieOrder order) {
        this.order = order;
        separation = new Separation(new Normals(order.axis));
    }

    /** Adds the offers of the polygon that a cursor is at to one part of a mover. */
    void find(Body mover, Part moverPart, Solid cursor, Pool<WayOut> out) {
        Part part = cursor.part();
        Solid solid = cursor.twin();
        double tolerance = mover.tolerance(part.magnitude);
        hull.load(part, 0, 0);
        moverHull.load(moverPart, 0, 0);
        for (int i = 0; i < hull.edges && out.size() < MOST_OFFERS; i++) {
            whole.setEdge(hull, i);
            if (cursor.isHiddenByTile(whole.normalX, whole.normalY) || !crosses(moverPart, whole, tolerance)) continue;
            edge.setNear(whole, moverPart, tolerance);
            outline.findOpen(edge, part.owner, solid, tolerance, open);
            for (int j = 0; j < open.size(); j++) {
                piece.setPiece(edge, open.get(j).from, open.get(j).to);
                boolean isWhole = open.get(j).from == edge.from() && open.get(j).to == edge.to();
                if (!isWhole && !crosses(moverPart, piece, tolerance)) continue;
                WayOut way = out.add();
                way.start(moverPart, part, 0, 0, Double.POSITIVE_INFINITY);
                way.face.setWithin(piece, moverPart, 0);
                if (isShorter(piece.normalX, piece.normalY, piece.height(), way, tolerance)) {
                    take(mover, moverPart, piece.normalX, piece.normalY, piece.height(), way);
                }
                tryCorner(mover, moverPart, piece.startX, piece.startY, solid, way);
                tryCorner(mover, moverPart, piece.endX, piece.endY, solid, way);
                if (way.depth == Double.POSITIVE_INFINITY) out.truncate(out.size() - 1);
            }
        }
    }

    private boolean crosses(Part moverPart, Face face, double tolerance) {
        if (!face.meets(moverPart)) return false;
        difference.build(moverPart, face);
        return separation.measure(difference, -tolerance, tolerance);
    }

    /** A corner within the mover can leave it through any of the mover's own faces, or straight out of its curve. */
    private void tryCorner(Body mover, Part moverPart, double x, double y, Solid solid, WayOut way) {
        double tolerance = mover.tolerance(way.part.magnitude);
        if (!moverPart.holds(x, y)) return;
        corner.setPoint(x, y);
        difference.build(moverPart, corner);
        if (!separation.measure(difference, -tolerance, tolerance)) return;
        for (int i = separation.isRound ? -1 : 0; i < difference.edges; i++) {
            double normalX = i < 0 ? separation.normals.x(0) : difference.normalX(i);
            double normalY = i < 0 ? separation.normals.y(0) : difference.normalY(i);
            double height = x * normalX + y * normalY;
            if (hull.reach(normalX, normalY) <= height + tolerance
                    && isShorter(normalX, normalY, height, way, tolerance)
                    && outline.isOpenCorner(x, y, normalX, normalY, solid, tolerance)) {
                take(mover, moverPart, normalX, normalY, height, way);
            }
        }
    }

    private boolean isShorter(double normalX, double normalY, double height, WayOut way, double tolerance) {
        double depth = depthBehind(normalX, normalY, height);
        if (Math.abs(depth - way.depth) > tolerance) return depth < way.depth;
        return !Sides.areAlike(normalX, normalY, way.normalX, way.normalY)
                && order.wins(normalX, normalY, way.normalX, way.normalY);
    }

    /** Gives a way another surface, unless it would leave the mover through a joint of the mover's own. */
    private void take(Body mover, Part moverPart, double normalX, double normalY, double height, WayOut way) {
        double tolerance = mover.tolerance(way.part.magnitude);
        double endless = Double.POSITIVE_INFINITY;
        if (!outline.isOpenOnMover(mover, moverPart, -normalX, -normalY, -endless, endless, tolerance)) return;
        way.normalX = normalX + 0.0;
        way.normalY = normalY + 0.0;
        way.depth = depthBehind(normalX, normalY, height);
        way.height = height;
        way.isAtCorner = !Sides.areAlike(normalX, normalY, piece.normalX, piece.normalY);
    }

    private double depthBehind(double normalX, double normalY, double height) {
        return height + moverHull.reach(-normalX, -normalY) + moverHull.radius;
    }
}
