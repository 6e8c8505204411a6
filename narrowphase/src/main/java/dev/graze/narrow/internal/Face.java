package dev.graze.narrow.internal;

/** A straight piece of an outline, in the world. It runs along the tangent (-normalY, normalX). Mutable. */
final class Face {
    private static final double CLEAR = 16;

    double startX;
    double startY;
    double endX;
    double endY;
    double normalX;
    double normalY;

    /** Makes this an edge of a hull that was loaded with no origin. */
    void setEdge(Hull hull, int edge) {
        startX = hull.x(edge);
        startY = hull.y(edge);
        endX = hull.x(edge + 1);
        endY = hull.y(edge + 1);
        normalX = hull.normalX(edge);
        normalY = hull.normalY(edge);
    }

    /** Makes this the piece of another face between two places along its tangent. An end that stays is kept exactly. */
    void setPiece(Face whole, double from, double to) {
        double skipped = Math.max(0, from - whole.from());
        double left = Math.max(0, whole.to() - to);
        normalX = whole.normalX;
        normalY = whole.normalY;
        startX = whole.startX - normalY * skipped;
        startY = whole.startY + normalX * skipped;
        endX = whole.endX + normalY * left;
        endY = whole.endY - normalX * left;
    }

    /** Like {@link #setWithin}, with any new end so far outside the bounds that nothing in them touches it. */
    void setNear(Face whole, Box bounds, double tolerance) {
        setWithin(whole, bounds, CLEAR * tolerance);
    }

    /** Makes this the piece of another face that lies within a margin of some bounds, which that must meet. */
    void setWithin(Face whole, Box bounds, double margin) {
        double from = whole.from();
        double to = whole.to();
        if (whole.normalY != 0) {
            double atMin = whole.from() + (whole.startX - bounds.minX + margin) / whole.normalY;
            double atMax = whole.from() + (whole.startX - bounds.maxX - margin) / whole.normalY;
            from = Math.max(from, Math.min(atMin, atMax));
            to = Math.min(to, Math.max(atMin, atMax));
        }
        if (whole.normalX != 0) {
            double atMin = whole.from() + (bounds.minY - margin - whole.startY) / whole.normalX;
            double atMax = whole.from() + (bounds.maxY + margin - whole.startY) / whole.normalX;
            from = Math.max(from, Math.min(atMin, atMax));
            to = Math.min(to, Math.max(atMin, atMax));
        }
        setPiece(whole, from, to);
    }

    /** Returns where it starts along the tangent. */
    double from() {
        return startY * normalX - startX * normalY;
    }

    /** Returns where it ends along the tangent. */
    double to() {
        return endY * normalX - endX * normalY;
    }

    /** Returns where its line is along the normal. */
    double height() {
        return startX * normalX + startY * normalY;
    }

    /** Returns how far it reaches in a direction. */
    double reach(double directionX, double directionY) {
        return Math.max(startX * directionX + startY * directionY, endX * directionX + endY * directionY);
    }

    boolean meets(Box bounds) {
        return Math.min(startX, endX) <= bounds.maxX
                && Math.max(startX, endX) >= bounds.minX
                && Math.min(startY, endY) <= bounds.maxY
                && Math.max(startY, endY) >= bounds.minY;
    }

    /** Cuts off what is on or behind a line, and returns whether anything is left. */
    boolean keepInFront(double lineNormalX, double lineNormalY, double height, double tolerance) {
        double atStart = startX * lineNormalX + startY * lineNormalY - height;
        double atEnd = endX * lineNormalX + endY * lineNormalY - height;
        if (atStart <= tolerance && atEnd <= tolerance) return false;
        double share = atStart / (atStart - atEnd);
        double x = startX + (endX - startX) * share;
        double y = startY + (endY - startY) * share;
        if (atStart < -tolerance) {
            startX = x;
            startY = y;
        } else if (atEnd < -tolerance) {
            endX = x;
            endY = y;
        }
        return true;
    }
}
