package dev.graze.engine.crowd;

import dev.graze.api.internal.Rotation;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.internal.PairList;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CircleCircle;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Manifold;

/** One thread's share of the pairs of members: it finds those that overlap, and sums how they push each other. */
final class PushFinder {

    /** The share of an overlap that one call undoes. From a half on, a packed crowd overshoots and shakes. */
    private static final double STIFFNESS = 0.4;

    /** Consecutive multiples of this angle spread evenly round a circle, however many they are. */
    private static final double GOLDEN_ANGLE = 2.399963229728653;

    final PushSums sums = new PushSums();

    /** The pairs that have overlapped since {@link #clear}. */
    int overlaps;

    private final Space<?> space;
    private final Store<?> store;
    private final Placements at;
    private final Members members;
    private final ContactFinder contacts;
    private final Body mover = new Body();
    private final Body obstacle = new Body();

    private final Manifold way = new Manifold();
    private final Rotation bearing = new Rotation();

    PushFinder(Space<?> space, Members members) {
        this.space = space;
        this.members = members;
        store = space.store();
        at = store.placements();
        contacts = new ContactFinder(space.settings().yAxis());
    }

    void clear() {
        sums.clear(members.count());
        overlaps = 0;
    }

    /** Takes a range of candidate pairs of members, and leaves it undefined. */
    void addPushes(long[] pairs, int from, int to) {
        boolean areCircles = members.areCircles();
        int end = areCircles ? keepOverlappingCircles(pairs, from, to) : to;
        boolean hasFilters = members.hasFilters();
        int found = 0;
        for (int i = from; i < end; i++) {
            int a = PairList.low(pairs[i]);
            int b = PairList.high(pairs[i]);
            if ((hasFilters && !members.filters.agree(a, b)) || !findWayOut(a, b, areCircles)) continue;
            found++;
            if (store.pairFilter() == null || store.passesPairFilter(members.id(a), members.id(b))) push(a, b);
        }
        overlaps += found;
    }

    /**
     * A branch on whether two overlap would be unpredictable, so each pair is written, and counted by the sign of a
     * difference.
     */
    private int keepOverlappingCircles(long[] pairs, int from, int to) {
        int end = from;
        for (int i = from; i < to; i++) {
            long key = pairs[i];
            int a = PairList.low(key);
            int b = PairList.high(key);
            double dx = members.centreX(a) - members.centreX(b);
            double dy = members.centreY(a) - members.centreY(b);
            double radii = members.radius(a) + members.radius(b);
            pairs[end] = key;
            end += (int) (Double.doubleToRawLongBits(dx * dx + dy * dy - radii * radii) >>> (Long.SIZE - 1));
        }
        return end;
    }

    /** Returns whether two overlap, and if so gives {@link #way} the depth and the normal from b to a. */
    private boolean findWayOut(int a, int b, boolean areCircles) {
        double dx = members.centreX(a) - members.centreX(b);
        double dy = members.centreY(a) - members.centreY(b);
        double radii = members.radius(a) + members.radius(b);
        double tolerance = Tolerance.at(Math.abs(members.centreX(a) + members.centreX(b))
                        + Math.abs(members.centreY(a) + members.centreY(b))
                        + radii)
                / 2;
        if (areCircles || (at.isCircle(members.id(a)) && at.isCircle(members.id(b)))) {
            way.depth = radii;
            CircleCircle.wayOut(dx, dy, radii, way);
        } else if (!findWayOutOfShapes(members.id(a), members.id(b))) {
            return false;
        }
        if (Math.abs(dx) + Math.abs(dy) <= tolerance) aimByIds(members.id(a), members.id(b));
        return way.depth > tolerance;
    }

    /** The lower id is the mover, so that ties fall the same way in whatever order the game lists the two. */
    private boolean findWayOutOfShapes(int id, int otherId) {
        space.bodies().load(Math.min(id, otherId), mover);
        space.bodies().load(Math.max(id, otherId), obstacle);
        if (!contacts.meet(mover, obstacle, false)) return false;
        contacts.findWayOut(mover, obstacle, way);
        if (id < otherId) return true;
        way.normalX = -way.normalX;
        way.normalY = -way.normalY;
        return true;
    }

    /** Two on one spot have no normal of their own. Each id has a bearing, and they part as their bearings do. */
    private void aimByIds(int id, int otherId) {
        bearing.set(id * GOLDEN_ANGLE);
        double x = bearing.cos();
        double y = bearing.sin();
        bearing.set(otherId * GOLDEN_ANGLE);
        x -= bearing.cos();
        y -= bearing.sin();
        double length = Math.sqrt(x * x + y * y);
        way.normalX = x / length;
        way.normalY = y / length;
    }

    private void push(int a, int b) {
        double length = STIFFNESS * way.depth;
        sums.add(members, a, length * share(members.weight(a), members.weight(b)), way.normalX, way.normalY);
        sums.add(members, b, length * share(members.weight(b), members.weight(a)), -way.normalX, -way.normalY);
    }

    private static double share(double weight, double otherWeight) {
        return weight == otherWeight ? 0.5 : 1 / (1 + weight / otherWeight);
    }
}
