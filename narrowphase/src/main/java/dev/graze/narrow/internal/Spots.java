package dev.graze.narrow.internal;

import dev.graze.internal.Pool;

/**
 * The {@link Spot}s of a search, nearest first. The nearest point outside some convex shapes is the foot of the origin
 * on the outline of one, or a crossing of two outlines. {@code heap} is a binary heap.
 */
final class Spots {
    /** Lines that meet at a smaller sine than this are parallel. */
    private static final double PARALLEL = 0x1p-40;

    private final Pool<Spot> heap = new Pool<>(Spot::new);

    private final Pool<Blocker> blockers;

    /** All that is nearer than this is known to be blocked. */
    private double passed;

    private double limit;

    /** Takes the search's blockers, so that it keeps no spot that one of them holds. */
    Spots(Pool<Blocker> blockers) {
        this.blockers = blockers;
    }

    /** Starts with none, and keeps none from now on that is further than a distance. */
    void start(double newLimit) {
        heap.truncate(0);
        passed = 0;
        limit = newLimit;
    }

    /** Removes the nearest and copies it, or returns false if there is none. */
    boolean take(Spot out) {
        if (heap.size() == 0) return false;
        out.set(heap.get(0));
        passed = out.distance;
        int size = heap.size() - 1;
        heap.swap(0, size);
        heap.truncate(size);
        for (int at = 0, child = 1; child < size; at = child, child = 2 * at + 1) {
            if (child + 1 < size && heap.get(child + 1).distance < heap.get(child).distance) child++;
            if (heap.get(at).distance <= heap.get(child).distance) break;
            heap.swap(at, child);
        }
        return true;
    }

    void addFeet(Blocker one) {
        for (int i = 0; i < one.edges; i++) {
            double normalX = one.normalX(i);
            double normalY = one.normalY(i);
            double height = one.height(i);
            if (one.isBeside(i, 0, 0)) add(one, one, normalX * height, normalY * height, normalX, normalY, 0, 0);
            double away = Math.sqrt(one.x(i) * one.x(i) + one.y(i) * one.y(i));
            if (!one.hasArc(i) || away <= one.tolerance) continue;
            double x = -one.x(i) / away;
            double y = -one.y(i) / away;
            add(one, one, x * (one.radius - away), y * (one.radius - away), x, y, 0, 0);
        }
    }

    void addCrossings(Blocker one, Blocker other) {
        for (int i = 0; i < one.edges; i++) {
            boolean hasLine = one.hasLength(i);
            boolean hasArc = one.hasArc(i);
            for (int j = 0; j < other.edges && (hasLine || hasArc); j++) {
                if (hasLine && other.hasLength(j)) crossLines(one, i, other, j);
                if (hasLine && other.hasArc(j)) crossLineAndArc(one, i, other, j);
                if (hasArc && other.hasLength(j)) crossLineAndArc(other, j, one, i);
                if (hasArc && other.hasArc(j)) crossArcs(one, i, other, j);
            }
        }
    }

    private void crossLines(Blocker one, int edge, Blocker other, int its) {
        double normalX = one.normalX(edge);
        double normalY = one.normalY(edge);
        double sine = normalX * other.normalY(its) - normalY * other.normalX(its);
        if (Math.abs(sine) < PARALLEL) return;
        double height = one.height(edge);
        double along =
                (other.height(its) - height * (normalX * other.normalX(its) + normalY * other.normalY(its))) / sine;
        double x = normalX * height - normalY * along;
        double y = normalY * height + normalX * along;
        if (one.isBeside(edge, x, y) && other.isBeside(its, x, y)) {
            add(one, other, x, y, normalX, normalY, other.normalX(its), other.normalY(its));
        }
    }

    private void crossLineAndArc(Blocker one, int edge, Blocker other, int vertex) {
        double normalX = one.normalX(edge);
        double normalY = one.normalY(edge);
        double radius = other.radius;
        double across = one.radius - one.separation(edge, other.x(vertex), other.y(vertex));
        if (Math.abs(across) > radius + other.tolerance) return;
        double half = Math.sqrt(Math.max(0, (radius - across) * (radius + across)));
        for (int sign = -1; sign <= 1; sign += 2) {
            double armX = normalX * across - normalY * half * sign;
            double armY = normalY * across + normalX * half * sign;
            double x = other.x(vertex) + armX;
            double y = other.y(vertex) + armY;
            if (one.isBeside(edge, x, y)) add(one, other, x, y, normalX, normalY, armX / radius, armY / radius);
        }
    }

    private void crossArcs(Blocker one, int vertex, Blocker other, int its) {
        double dx = other.x(its) - one.x(vertex);
        double dy = other.y(its) - one.y(vertex);
        double apart = Math.sqrt(dx * dx + dy * dy);
        double radius = one.radius;
        if (apart > radius + other.radius + one.tolerance || apart <= Math.abs(radius - other.radius)) return;
        double along = (apart + (radius - other.radius) * (radius + other.radius) / apart) / 2;
        double half = Math.sqrt(Math.max(0, (radius - along) * (radius + along)));
        for (int sign = -1; sign <= 1; sign += 2) {
            double armX = (dx * along - dy * half * sign) / apart;
            double armY = (dy * along + dx * half * sign) / apart;
            add(
                    one,
                    other,
                    one.x(vertex) + armX,
                    one.y(vertex) + armY,
                    armX / radius,
                    armY / radius,
                    (armX - dx) / other.radius,
                    (armY - dy) / other.radius);
        }
    }

    /** Takes the normals of both outlines, or zero as the second for a foot. */
    private void add(
            Blocker one, Blocker other, double x, double y, double normalX, double normalY, double itsX, double itsY) {
        double distance = Math.sqrt(x * x + y * y);
        if (distance < passed - 2 * Spot.PROBE * one.tolerance || distance > limit) return;
        if (one.depthAt(x, y) > one.tolerance || other.depthAt(x, y) > other.tolerance) return;
        for (int i = blockers.size() - 1; i >= 0; i--) {
            Blocker third = blockers.get(i);
            if (third.bounds.holds(x, y) && third.depthAt(x, y) > third.tolerance) return;
        }
        Spot spot = heap.add();
        spot.x = x + 0.0;
        spot.y = y + 0.0;
        spot.distance = distance;
        spot.normalX = normalX + 0.0;
        spot.normalY = normalY + 0.0;
        double spread = Math.max(PARALLEL, 1 + normalX * itsX + normalY * itsY);
        spot.outX = (normalX + itsX) / spread;
        spot.outY = (normalY + itsY) / spread;
        spot.isFoot = one == other && x * normalX + y * normalY >= 0;
        for (int at = heap.size() - 1; at > 0 && heap.get((at - 1) / 2).distance > distance; at = (at - 1) / 2) {
            heap.swap(at, (at - 1) / 2);
        }
    }
}
