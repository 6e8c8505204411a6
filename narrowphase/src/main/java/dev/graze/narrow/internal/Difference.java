package dev.graze.narrow.internal;

/**
 * The Minkowski difference of two convex parts: all displacements of the mover at which it meets the obstacle. It is
 * again a convex polygon with a radius, so one algorithm serves every pair of shapes. They overlap if it holds the
 * origin, the shortest way out leads to its nearest boundary, and a cast is a ray from the origin.
 */
final class Difference extends Chain {
    private final Hull mover = new Hull();
    private final Hull obstacle = new Hull();

    void build(Part moverPart, Part obstaclePart) {
        radius = moverPart.radius + obstaclePart.radius;
        if (moverPart.kind == Part.GENERAL || obstaclePart.kind == Part.GENERAL) {
            mover.load(moverPart, moverPart.x, moverPart.y);
            obstacle.load(obstaclePart, moverPart.x, moverPart.y);
            mergeEdges();
        } else {
            // The cores of boxes and circles are boxes and points, whose difference is a box.
            putBox(
                    coreMinX(obstaclePart) - coreMaxX(moverPart),
                    coreMinY(obstaclePart) - coreMaxY(moverPart),
                    coreMaxX(obstaclePart) - coreMinX(moverPart),
                    coreMaxY(obstaclePart) - coreMinY(moverPart));
        }
    }

    void build(Part moverPart, Face face) {
        radius = moverPart.radius;
        mover.load(moverPart, moverPart.x, moverPart.y);
        obstacle.load(face, moverPart.x, moverPart.y);
        mergeEdges();
    }

    /** Returns how far the origin is outside the line of an edge, leaving the radius aside. */
    double separation(int edge) {
        return -(normalX(edge) * x(edge) + normalY(edge) * y(edge));
    }

    /** Returns how fast a displacement leaves the line of an edge: negative if it approaches from outside. */
    double speed(int edge, double dx, double dy) {
        return normalX(edge) * dx + normalY(edge) * dy;
    }

    /** Walks the obstacle's edges and the mover's negated ones in order of angle, half a turn at a time. */
    private void mergeEdges() {
        reserve(mover.edges + obstacle.edges);
        int count = mergeHalf(0, 0, obstacle.firstHalf, mover.firstHalf, mover.edges);
        close(mergeHalf(count, obstacle.firstHalf, obstacle.edges, 0, mover.firstHalf));
    }

    private int mergeHalf(int start, int obstacleFrom, int obstacleTo, int moverFrom, int moverTo) {
        int count = start;
        int b = obstacleFrom;
        int a = moverFrom;
        while (b < obstacleTo || a < moverTo) {
            double order = b == obstacleTo
                    ? -1
                    : a == moverTo
                            ? 1
                            : obstacle.normalY(b) * mover.normalX(a) - obstacle.normalX(b) * mover.normalY(a);
            double x = obstacle.x(b) - mover.x(a);
            double y = obstacle.y(b) - mover.y(a);
            if (order >= 0) {
                put(count++, x, y, obstacle.normalX(b), obstacle.normalY(b));
                b++;
                if (order == 0) a++;
            } else {
                put(count++, x, y, -mover.normalX(a), -mover.normalY(a));
                a++;
            }
        }
        return count;
    }

    private static double coreMinX(Part part) {
        return part.kind == Part.BOX ? part.minX : part.x;
    }

    private static double coreMinY(Part part) {
        return part.kind == Part.BOX ? part.minY : part.y;
    }

    private static double coreMaxX(Part part) {
        return part.kind == Part.BOX ? part.maxX : part.x;
    }

    private static double coreMaxY(Part part) {
        return part.kind == Part.BOX ? part.maxY : part.y;
    }
}
