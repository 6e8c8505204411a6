package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.engine.Playground.Piece;
import dev.graze.narrow.Narrowphase;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import net.jqwik.api.Example;
import org.assertj.core.data.Offset;

/**
 * Queries and steps against a scan of every collider and tile. The test of one pair is the narrowphase's, which its own
 * module holds against JTS. Run longer with -Dgraze.rounds.
 */
class ScanTest {
    private static final int ROUNDS = Integer.getInteger("graze.rounds", 15);
    private static final Offset<Double> CLOSE = within(1e-8);
    private static final Shape POINT = Shape.circle(0);

    private final Narrowphase narrow = new Narrowphase();
    private Playground ground;
    private Random random;
    private Query<Integer> query;
    private List<Piece> pieces;

    @Example
    void areasFindWhatAScanFinds() {
        play(() -> {
            double x = ground.x();
            double y = ground.y();
            double size = 1 + ground.number(40);
            Shape shape = ground.shape();
            assertThat(query.box(x, y, size, 7)).as("box").isEqualTo(owners(meeting(Shape.box(size, 7), x, y)));
            assertThat(query.circle(x, y, size)).as("circle").isEqualTo(owners(meeting(Shape.circle(size), x, y)));
            assertThat(query.shape(shape, x, y)).as("shape").isEqualTo(owners(meeting(shape, x, y)));
            assertThat(query.tiles(shape, x, y).stream()
                            .map(tile -> List.of(tile.layer(), tile.column(), tile.row()))
                            .toList())
                    .as("tiles")
                    .isEqualTo(meeting(shape, x, y).stream()
                            .filter(piece -> piece.column() >= 0)
                            .map(piece -> List.of(piece.owner(), piece.column(), piece.row()))
                            .toList());
            assertThat(query.tiles(x, y, size, 7)).hasSize((int) meeting(Shape.box(size, 7), x, y).stream()
                    .filter(piece -> piece.column() >= 0)
                    .count());
            assertThat(query.point(x + 0.013, y + 0.0071))
                    .as("point")
                    .isEqualTo(owners(meeting(POINT, x + 0.013, y + 0.0071)));
        });
    }

    @Example
    void raysHitWhatAScanHits() {
        play(() -> {
            double x = ground.x();
            double y = ground.y();
            double toX = random.nextInt(4) == 0 ? x : ground.x();
            double toY = random.nextInt(4) == 0 ? y : random.nextInt(10) == 0 ? 1e6 : ground.y();
            Map<Integer, Double> times =
                    times(piece -> narrow.ray(x, y, toX, toY, piece.shape(), piece.x(), piece.y()));
            List<Hit<Integer>> hits = query.rayAll(x, y, toX, toY);
            assertThat(hits.stream().map(hit -> hit.other().id())).containsExactlyInAnyOrderElementsOf(times.keySet());
            double last = 0;
            for (Hit<Integer> hit : hits) {
                assertThat(hit.time())
                        .isCloseTo(times.get(hit.other().id()), CLOSE)
                        .isGreaterThan(last - 1e-8);
                last = hit.time();
            }
            checkFirst(query.ray(x, y, toX, toY), times);
        });
    }

    @Example
    void castsHitWhatAScanHitsFirst() {
        play(() -> {
            Shape shape = ground.shape();
            double x = ground.x();
            double y = ground.y();
            double dx = random.nextInt(4) == 0 ? 0 : ground.x() - x;
            double dy = random.nextInt(4) == 0 ? 0 : ground.y() - y;
            checkFirst(
                    query.cast(shape, x, y, dx, dy),
                    times(piece -> narrow.cast(shape, x, y, dx, dy, piece.shape(), piece.x(), piece.y())));
        });
    }

    @Example
    void theNearestAreThoseOfAScan() {
        play(() -> {
            double x = ground.x();
            double y = ground.y() * (random.nextInt(8) == 0 ? 100 : 1);
            double limit = random.nextBoolean() ? Double.POSITIVE_INFINITY : random.nextDouble(40);
            int k = 1 + random.nextInt(random.nextBoolean() ? 5 : 300);
            Map<Collider<Integer>, Double> distances = new TreeMap<>(Comparator.comparingInt(Collider::id));
            for (Piece piece : pieces) {
                distances.merge(
                        piece.owner(), narrow.distance(POINT, x, y, piece.shape(), piece.x(), piece.y()), Math::min);
            }
            distances.forEach((collider, distance) ->
                    assertThat(collider.distanceTo(x, y)).isCloseTo(distance, CLOSE));
            assertThat(query.nearest(x, y, k, limit))
                    .isEqualTo(distances.keySet().stream()
                            .filter(each ->
                                    (query.findsSensors() || !each.isSensor()) && each.distanceTo(x, y) <= limit)
                            .sorted(Comparator.comparingDouble(each -> each.distanceTo(x, y)))
                            .limit(k)
                            .toList());
        });
    }

    @Example
    void stepsFindTheContactsOfAllPairs() {
        for (int seed = 0; seed < ROUNDS; seed++) {
            ground = new Playground(seed * 7919L, 70);
            boolean filters = seed % 3 == 0;
            if (filters) ground.world.setPairFilter((a, b) -> (a.id() + b.id()) % 4 != 0);
            for (int step = 0; step < 40; step++) {
                for (int i = ground.random.nextInt(3); i > 0; i--) ground.change();
                ground.world.step();
                assertThat(ground.world.contacts().stream()
                                .map(contact -> key(contact.a(), contact.b()))
                                .toList())
                        .as("seed %d, step %d", seed, step)
                        .containsExactlyElementsOf(allPairs(filters));
                if (step % 4 == 0) ground.world.contacts().forEach(this::checkGeometry);
            }
        }
    }

    private TreeSet<Integer> allPairs(boolean filters) {
        TreeSet<Integer> keys = new TreeSet<>();
        List<Piece> all = ground.pieces();
        for (Piece a : all) {
            if (a.owner().isStatic()) continue;
            for (Piece b : all) {
                if (a == b || (filters && (a.owner().id() + b.owner().id()) % 4 == 0)) continue;
                boolean touching = ground.world.touchingCounts()
                        && !a.owner().isSensor()
                        && !b.owner().isSensor();
                if (meets(a.shape(), a.x(), a.y(), b, touching)) keys.add(key(a.owner(), b.owner()));
            }
        }
        return keys;
    }

    private void checkGeometry(Contact<Integer> contact) {
        Collider<Integer> a = contact.a();
        Collider<Integer> b = contact.b();
        Contact<Integer> back =
                b.contacts().stream().filter(each -> each.b() == a).findAny().orElseThrow();
        assertThat(back.depth()).isEqualTo(contact.depth());
        assertThat(List.of(back.tileColumn(), back.tileRow())).containsExactly(contact.tileColumn(), contact.tileRow());
        assertThat(b.distanceTo(contact.pointX(), contact.pointY()))
                .as("from the point to b")
                .isCloseTo(0, CLOSE);
        assertThat(a.distanceTo(back.pointX(), back.pointY()))
                .as("from the other point to a")
                .isCloseTo(0, CLOSE);
        if (contact.tileColumn() >= 0) return;
        checkLikeThePairAlone(contact);
        checkLikeThePairAlone(back);
    }

    private void checkLikeThePairAlone(Contact<Integer> contact) {
        Collider<Integer> a = contact.a();
        Collider<Integer> b = contact.b();
        Narrowphase pair = new Narrowphase(ground.world.yAxis());
        assertThat(pair.contact(
                        a.shape().rotated(a.rotation()), a.x(), a.y(), b.shape().rotated(b.rotation()), b.x(), b.y()))
                .isTrue();
        assertThat(new double[] {
                    contact.normalX(), contact.normalY(), contact.depth(), contact.pointX(), contact.pointY()
                })
                .containsExactly(
                        new double[] {pair.normalX(), pair.normalY(), pair.depth(), pair.x(), pair.y()}, CLOSE);
        assertThat(List.of(contact.side(), contact.region())).containsExactly(pair.side(), pair.region());
    }

    private static int key(Collider<Integer> a, Collider<Integer> b) {
        return 1000 * Math.min(a.id(), b.id()) + Math.max(a.id(), b.id());
    }

    private static void checkFirst(Hit<Integer> hit, Map<Integer, Double> times) {
        assertThat(hit == null).as("no hit, with %s", times).isEqualTo(times.isEmpty());
        if (hit == null) return;
        assertThat(hit.time())
                .isCloseTo(Collections.min(times.values()), CLOSE)
                .isCloseTo(times.get(hit.other().id()), CLOSE);
    }

    private Map<Integer, Double> times(Predicate<Piece> hits) {
        Map<Integer, Double> times = new TreeMap<>();
        for (Piece piece : pieces) {
            if (piece.owner().isSensor() && !query.hitsSensors()) continue;
            if (hits.test(piece)) times.merge(piece.owner().id(), narrow.time(), Math::min);
        }
        return times;
    }

    private List<Piece> meeting(Shape shape, double x, double y) {
        return pieces.stream()
                .filter(piece -> query.findsSensors() || !piece.owner().isSensor())
                .filter(piece -> meets(
                        shape,
                        x,
                        y,
                        piece,
                        query.touchingCounts() && !piece.owner().isSensor()))
                .toList();
    }

    private boolean meets(Shape shape, double x, double y, Piece piece, boolean touching) {
        return narrow.contact(shape, x, y, piece.shape(), piece.x(), piece.y()) && (touching || narrow.depth() > 0);
    }

    private static List<Collider<Integer>> owners(List<Piece> found) {
        return found.stream().map(Piece::owner).distinct().toList();
    }

    /** Alternates changes, some steps and a check, which gets a query of random settings and the pieces it may find. */
    private void play(Runnable check) {
        for (int seed = 0; seed < ROUNDS; seed++) {
            ground = new Playground(seed * 7919L, seed % 2 == 0 ? 20 : 250);
            random = ground.random;
            query = ground.world.newQuery();
            if (seed % 3 == 0) query.sensors(random.nextBoolean());
            for (int turn = 0; turn < 60; turn++) {
                for (int i = random.nextInt(5); i > 0; i--) ground.change();
                if (seed % 5 != 0 && random.nextInt(3) == 0) ground.world.step();
                long mask = 1 + random.nextInt(3);
                Collider<Integer> ignored = ground.any();
                boolean filters = random.nextBoolean();
                query.mask(mask).ignore(ignored).filter(filters ? each -> each.id() % 5 != 0 : null);
                pieces = ground.pieces().stream()
                        .filter(piece -> (piece.owner().layers() & mask) != 0 && piece.owner() != ignored)
                        .filter(piece -> !filters || piece.owner().id() % 5 != 0)
                        .toList();
                try {
                    check.run();
                } catch (AssertionError e) {
                    throw new AssertionError("seed " + seed + ", turn " + turn + ": " + e.getMessage(), e);
                }
            }
        }
    }
}
