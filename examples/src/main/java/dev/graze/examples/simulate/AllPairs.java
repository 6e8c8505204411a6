package dev.graze.examples.simulate;

import dev.graze.api.Collider;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.narrow.Narrowphase;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds a world's contacts by trying each mover against every other collider and tile. It follows the documented rules,
 * for y down and with touching counted, and reads only positions, shapes and filters. For two boxes it shares no code
 * with the engine; any other pair goes to the stand-alone {@link Narrowphase}.
 */
final class AllPairs {
    /** A gap of at most this share of the largest coordinate is touching. */
    private static final double TOLERANCE = 0x1p-46;

    /** This many shapes stay in the processor's cache while all movers are tried against them. */
    private static final int BLOCK = 1024;

    private final Narrowphase narrowphase = new Narrowphase();
    private final Map<Long, Touch> found = new TreeMap<>();
    private final List<PlacedShape> shapes;
    private final int movers;
    private final double[] centreX;
    private final double[] reachX;

    private AllPairs(World<?> world) {
        shapes = world.colliders().stream()
                .filter(Collider::isEnabled)
                .sorted(Comparator.comparing(Collider::isStatic))
                .<PlacedShape>mapMulti(PlacedShape::split)
                .toList();
        movers = (int)
                shapes.stream().filter(placed -> !placed.collider().isStatic()).count();
        centreX = shapes.stream().mapToDouble(PlacedShape::centreX).toArray();
        // Far more than half the width plus any tolerance, so that the quick test drops no contact.
        reachX = shapes.stream()
                .mapToDouble(placed -> (placed.right() - placed.left()) / 2 + 16 * TOLERANCE * placed.magnitude())
                .toArray();
    }

    /** Returns the contacts in order of (lower id, higher id). */
    static List<Touch> of(World<?> world) {
        return new AllPairs(world).search();
    }

    private List<Touch> search() {
        for (int block = 0; block < shapes.size(); block += BLOCK) {
            int end = Math.min(block + BLOCK, shapes.size());
            for (int mover = 0; mover < Math.min(movers, end); mover++) {
                for (int other = nextNear(mover, Math.max(block, mover + 1), end);
                        other < end;
                        other = nextNear(mover, other + 1, end)) {
                    test(shapes.get(mover), shapes.get(other));
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** Returns the first shape of a range that is near the mover along x, or the end of the range. */
    private int nextNear(int mover, int from, int to) {
        double centre = centreX[mover];
        double reach = reachX[mover];
        for (int other = from; other < to; other++) {
            if (Math.abs(centreX[other] - centre) <= reachX[other] + reach) return other;
        }
        return to;
    }

    private void test(PlacedShape mover, PlacedShape obstacle) {
        Collider<?> a = mover.collider();
        Collider<?> b = obstacle.collider();
        if ((a.layers() & b.mask()) == 0 || (b.layers() & a.mask()) == 0) return;
        if (mover.shape().isBox() && obstacle.shape().isBox()) testBoxes(mover, obstacle);
        else testShapes(mover, obstacle);
    }

    private void testShapes(PlacedShape mover, PlacedShape obstacle) {
        if (narrowphase.contact(mover.shape(), mover.x(), mover.y(), obstacle.shape(), obstacle.x(), obstacle.y())) {
            addContact(
                    new Touch(mover.collider(), obstacle.collider(), narrowphase.side(), narrowphase.region()),
                    narrowphase.depth());
        }
    }

    private void testBoxes(PlacedShape mover, PlacedShape obstacle) {
        double tolerance = TOLERANCE * Math.max(mover.magnitude(), obstacle.magnitude());
        double up = snap(mover.bottom() - obstacle.top(), tolerance);
        double down = snap(obstacle.bottom() - mover.top(), tolerance);
        double left = snap(mover.right() - obstacle.left(), tolerance);
        double right = snap(obstacle.right() - mover.left(), tolerance);
        double depth = Math.min(Math.min(up, down), Math.min(left, right));
        if (depth < 0) return;
        Side side = up == depth ? Side.TOP : down == depth ? Side.BOTTOM : left == depth ? Side.LEFT : Side.RIGHT;
        addContact(
                new Touch(
                        mover.collider(),
                        obstacle.collider(),
                        side,
                        region(mover.centreX(), mover.centreY(), obstacle)),
                depth);
    }

    /** A mover has one contact with a layer, however many of its tiles it touches. */
    private void addContact(Touch touch, double depth) {
        if (depth == 0 && (touch.mover().isSensor() || touch.obstacle().isSensor())) return;
        found.putIfAbsent(touch.pair(), touch);
    }

    private static double snap(double wayOut, double tolerance) {
        return Math.abs(wayOut) <= tolerance ? 0 : wayOut;
    }

    private static Region region(double x, double y, PlacedShape obstacle) {
        if (x <= obstacle.left() && y <= obstacle.top()) return Region.TOP_LEFT;
        if (x <= obstacle.left() && y >= obstacle.bottom()) return Region.BOTTOM_LEFT;
        if (x >= obstacle.right() && y <= obstacle.top()) return Region.TOP_RIGHT;
        if (x >= obstacle.right() && y >= obstacle.bottom()) return Region.BOTTOM_RIGHT;
        if (y < obstacle.top()) return Region.TOP;
        if (y > obstacle.bottom()) return Region.BOTTOM;
        if (x < obstacle.left()) return Region.LEFT;
        return x > obstacle.right() ? Region.RIGHT : Region.CENTER;
    }

    /** A contact as the search sees it. */
    record Touch(Collider<?> mover, Collider<?> obstacle, Side side, Region region) {
        long pair() {
            return (long) Math.min(mover.id(), obstacle.id()) << Integer.SIZE | Math.max(mover.id(), obstacle.id());
        }

        /** Identifies the pair by handles, since a new collider may get a removed one's id and must begin afresh. */
        List<Collider<?>> colliders() {
            return List.of(mover, obstacle);
        }

        long toEvent(Event.Kind kind) {
            return Event.verifiable(kind, mover, obstacle, side, region);
        }
    }
}
