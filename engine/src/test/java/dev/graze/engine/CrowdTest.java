package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest extends WorldFixture {

    private static final Shape BODY = Shape.circle(6);
    private static final Offset<Double> ROUNDING = within(1e-9);

    private final List<Collider<String>> members = new ArrayList<>();

    /** They overlap by 5, of which one call undoes 2. */
    @ParameterizedTest
    @CsvSource({"1, 1, 1, 1", "3, 1, 0.5, 1.5", "Infinity, 7, 0, 2", "Infinity, Infinity, 1, 1"})
    void twoPartAlongTheirNormalTheLighterFurther(double weight, double otherWeight, double way, double otherWay) {
        Collider<String> one = member(BODY, 0, 0);
        Collider<String> other = member(BODY, 4.2, 5.6);
        one.setWeight(weight);
        other.setWeight(otherWeight);

        moveAll(0, 0);

        assertThat(new double[] {one.x(), one.y(), other.x(), other.y()})
                .containsExactly(
                        new double[] {-0.6 * way, -0.8 * way, 4.2 + 0.6 * otherWay, 5.6 + 0.8 * otherWay}, ROUNDING);
    }

    @Test
    void otherShapesPartAlongTheNormalOfTheirContact() {
        Collider<String> ball = member(BODY, 10, -1);
        Collider<String> cup =
                member(Shape.compound(Shape.box(10, 10), Shape.box(10, 10).translated(10, 0)), 0, 0);
        Collider<String> box = member(Shape.box(10, 10), 17.5, 1);

        moveAll(0, 0);

        assertThat(new double[] {ball.x(), ball.y(), cup.x(), cup.y(), box.x(), box.y()})
                .containsExactly(new double[] {10, -2, -0.5, 1, 18, 1}, ROUNDING);
    }

    @Test
    void theRearIsHeldBackAndTheFrontIsNot() {
        Collider<String> rear = member(BODY, 0, 0);
        Collider<String> front = member(BODY, 11, 0);

        moveAll(2, 0);

        // A push of 0.2 is half of what stops a wish of 2, and leaves a quarter of it.
        assertThat(rear.x()).isCloseTo(0.5 - 0.2, ROUNDING);
        assertThat(front.x()).isCloseTo(13.2, ROUNDING);
    }

    @Test
    void aPushIsNeverLongerThanTheRadius() {
        Collider<String> small = member(Shape.circle(1), 1, 0);
        for (int i = 0; i < 3; i++) member(Shape.circle(50), -i, 0);

        moveAll(0, 0);

        assertThat(small.x()).isCloseTo(2, ROUNDING);
    }

    @Test
    void sensorsStrangersAndTheDisabledNeitherPushNorArePushed() {
        member(BODY, 0, 0);
        member(BODY, 1, 0).setSensor(true);
        member(BODY, 2, 0).setMask(2);
        member(BODY, 3, 0).setData("vetoed");
        member(BODY, 4, 0).setEnabled(false);
        world.setPairFilter((a, b) -> !b.data().equals("vetoed"));

        moveAll(0, 5);

        assertThat(members).extracting(Collider::x).containsExactly(0.0, 1.0, 2.0, 3.0, 4.0);
        assertThat(members).extracting(Collider::y).containsExactly(5.0, 5.0, 5.0, 5.0, 0.0);
    }

    @Test
    void membersAndTheirChildrenBlockOnlyThoseWhoAreNoMembers() {
        Collider<String> runner = member(BODY, 0, 0);
        Collider<String> knight = member(BODY, 30, 0);
        Collider<String> shield = box("shield", 0, 0);
        shield.attachTo(knight, -16, -5);

        world.moveCrowd(new int[] {runner.id()}, new float[] {50}, new float[] {0}, 1);
        assertThat(runner.x()).isEqualTo(8);
        world.moveCrowd(new int[] {knight.id(), runner.id()}, new float[] {0, 50}, new float[] {1, 0}, 2);
        assertThat(List.of(runner.x(), shield.y())).containsExactly(58.0, -4.0);
        knight.setPosition(30, 0);
        world.moveCrowd(new int[] {runner.id()}, new float[] {-50}, new float[] {0}, 1);
        assertThat(runner.x()).isEqualTo(42);
    }

    @Test
    void twoThousandSettleRoundOnePoint() {
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) member(BODY, random.nextDouble(-450, 450), random.nextDouble(-450, 450));
        int[] ids = ids();
        double[] xs = new double[ids.length];
        double[] ys = new double[ids.length];
        double[] dxs = new double[ids.length];
        double[] dys = new double[ids.length];
        for (int frame = 0; frame < 700; frame++) {
            world.getPositions(ids, xs, ys, ids.length);
            Arrays.setAll(dxs, i -> -2 * xs[i] / Math.sqrt(xs[i] * xs[i] + ys[i] * ys[i]));
            Arrays.setAll(dys, i -> -2 * ys[i] / Math.sqrt(xs[i] * xs[i] + ys[i] * ys[i]));
            world.moveCrowd(ids, dxs, dys, ids.length);
        }
        world.step();

        assertThat(world.contacts()).hasSizeGreaterThan(4_000).allMatch(contact -> contact.depth() < 4);
        assertThat(members).allMatch(each -> Math.hypot(each.x(), each.y()) < 320);
        assertThat(members.stream()
                        .mapToDouble(each -> Math.hypot(each.x() - xs[each.id()], each.y() - ys[each.id()]))
                        .average()
                        .orElseThrow())
                .isLessThan(0.05);
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 7, 20})
    void fiveHundredOnOneSpotSpreadAllRoundAndNonePassesAWallOfNoThickness(double wallX) {
        world.addStatic("wall", Shape.segment(0, -1000, 0, 1000), wallX, 0);
        for (int i = 0; i < 500; i++) member(BODY, 0, 0);

        for (int frame = 0; frame < 500; frame++) moveAll(0, 0);
        world.step();

        assertThat(members).allMatch(each -> each.x() <= wallX - 6 + 1e-9);
        assertThat(world.contacts().stream()
                        .mapToDouble(Contact::depth)
                        .average()
                        .orElseThrow())
                .isLessThan(3);
        assertThat(members)
                .as("no line stays along the wall")
                .filteredOn(each -> each.x() > wallX - 6.1)
                .hasSizeLessThan(60);
        for (int sixth = 0; sixth < 6; sixth++) {
            int slice = sixth;
            assertThat(members)
                    .filteredOn(each -> (int) (6 * Math.atan2(wallX - each.x(), each.y()) / Math.PI) == slice)
                    .hasSizeBetween(50, 130);
        }
    }

    @Property(tries = 20, seed = "12")
    void neitherTheOrderNorThreadsNorCellsChangeABit(@ForAll long seed) {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try {
            World<String> shared = Internals.withTinyShares(
                            Graze.builder().executor(pool, 3).cellSize(3))
                    .build();
            assertThat(play(shared, seed, new Random(1))).isEqualTo(play(Graze.world(), seed, new Random(2)));
        } finally {
            pool.shutdownNow();
        }
    }

    @Test
    void aRefusedCallMovesNobody() {
        int good = member(BODY, 0, 0).id();
        Collider<String> child = box("child", 0, 0);
        child.attachTo(box("parent", 90, 0), 0, 0);
        int walker = world.newWalker(box("walker", 50, 0)).collider().id();
        int other = member(BODY, 20, 0).id();

        assertRefused(IllegalArgumentException.class, "ids[1] must be listed once", good, 0);
        assertRefused(IllegalArgumentException.class, "ids[1] must be the id of a collider", 99, 0);
        assertRefused(
                IllegalArgumentException.class,
                "no static",
                wall("wall", 0, 50, 9, 9).id(),
                0);
        assertRefused(IllegalArgumentException.class, "no walker", walker, 0);
        assertRefused(
                IllegalArgumentException.class,
                "area",
                member(Shape.circle(0), 0, 90).id(),
                0);
        assertRefused(IllegalArgumentException.class, "dxs[1] must be finite", other, Double.NaN);
        assertRefused(IllegalArgumentException.class, "1e12", other, 2e12);
        assertRefused(IllegalStateException.class, "attached", child.id(), 0);
        world.setPairFilter((a, b) -> {
            throw new ArithmeticException("the game's own");
        });
        assertRefused(ArithmeticException.class, "own", other, 30);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.moveCrowd(new int[2], new double[1], new double[2], 2))
                .withMessageContaining("count");
        for (double weight : new double[] {0, -1, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> child.setWeight(weight))
                    .withMessageContaining("weight");
        }
    }

    @Test
    void aPileBeyondTheLimitIsRefused() {
        use(Graze.builder().maxContacts(10).build());
        for (int i = 0; i < 19; i++) member(BODY, 0, 0);

        assertThatIllegalStateException()
                .isThrownBy(() -> moveAll(1, 1))
                .withMessageContaining("160 pairs of the crowd overlap, 16 times maxContacts");
        members.remove(18).remove();
        assertThat(members).allMatch(each -> each.x() == 0);
        assertThatNoException().isThrownBy(() -> moveAll(1, 1));
    }

    @Test
    void placeNearFindsTheNearestFreePlaceAlsoBeyondAWall() {
        wall("rock", -100, -100, 100, 200);
        wall("fence", 5, -100, 1, 200);
        Collider<String> pooled = world.add("pooled", BODY, 500, 500);
        pooled.setEnabled(false);

        assertThat(world.placeNear(pooled, -3, 7, 14.9)).isFalse();
        assertThat(pooled.x()).isEqualTo(500);
        assertThat(world.placeNear(pooled, -3, 7, 15)).isTrue();
        assertThat(List.of(pooled.x(), pooled.y())).containsExactly(12.0, 7.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.placeNear(pooled, 0, 0, -1))
                .withMessageContaining("maxDistance");
    }

    @Test
    void manyPlacedNearOneSpotPackWithoutOverlap() {
        for (int i = 0; i < 150; i++) {
            assertThat(world.placeNear(member(BODY, 0, 0), 0, 0, 110)).isTrue();
        }
        world.step();

        assertThat(world.contacts()).hasSizeGreaterThan(50).allMatch(contact -> contact.depth() == 0);
    }

    @Test
    void warmCrowdsAndTheirQueriesAllocateNothing() {
        world = Graze.world();
        TileLayer<String> tiles = world.addTiles("tiles", 9, 9, 16, 16, 0, 0);
        tiles.fill(3, 3, 2, 2, TileLayer.Kind.of(Shape.box(16, 16)));
        Collider<String> wave = world.addStatic(
                "wave",
                Shape.polyline(IntStream.range(0, 200)
                        .mapToDouble(i -> i % 2 == 0 ? i : 100 + i % 7)
                        .toArray()),
                0,
                0);
        Collider<String> hero = box("hero", 30, 60);
        for (int i = 0; i < 60; i++) member(i % 5 == 0 ? Shape.sector(9, 0, 4) : BODY, i, 20 + i % 7);
        int[] ids = ids();
        double[] ones = DoubleStream.generate(() -> 1).limit(ids.length).toArray();
        Query<String> query = world.newQuery();
        double[] seen = {0};
        Query.PairVisitor visitor = (low, high, dx, dy) -> seen[0]++;
        Runnable frames = () -> {
            for (int frame = 0; frame < 80; frame++) {
                world.moveCrowd(ids, ones, ones, ids.length);
                query.pairsWithin(15, visitor);
                world.placeNear(hero, 30, 60, 99);
                seen[0] += query.contacts(hero).size()
                        + query.distance(tiles, wave).ax()
                        + query.cast(hero, 0, 99).pointX();
                seen[0] += query.castAll(BODY, 0, 60, 99, 0).size();
            }
        };
        Snapshot start = world.snapshot();
        long bytes = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            world.restore(start);
            bytes = Math.min(bytes, Allocation.bytesOf(frames));
        }

        assertThat(bytes).isZero();
        assertThat(seen[0]).isPositive();
    }

    private static long play(World<String> world, long seed, Random order) {
        Random random = new Random(seed);
        Shape[] shapes = {BODY, Shape.box(8, 12), Shape.capsule(0, 0, 6, 2, 3), Shape.sector(9, 0, 4)};
        world.addTiles("pillar", 2, 2, 16, 16, 30, 30).fill(0, 0, 2, 2, TileLayer.Kind.of(Shape.box(16, 16)));
        world.add("stranger", BODY, 70, 20);
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            Collider<String> member = world.add(
                    "member",
                    shapes[seed % 2 == 0 ? 0 : random.nextInt(4)],
                    4 * random.nextInt(25),
                    4 * random.nextInt(25));
            member.setWeight(1 + random.nextInt(3));
            ids.add(member.id());
        }
        for (int frame = 0; frame < 6; frame++) {
            Collections.shuffle(ids, order);
            world.moveCrowd(
                    ids.stream().mapToInt(id -> id).toArray(),
                    ids.stream().mapToDouble(id -> id % 5 - 2).toArray(),
                    ids.stream().mapToDouble(id -> id % 3).toArray(),
                    ids.size());
        }
        return world.checksum();
    }

    private void assertRefused(Class<?> kind, String message, int second, double dx) {
        long before = world.checksum();
        assertThatThrownBy(() -> world.moveCrowd(new int[] {0, second}, new double[] {1, dx}, new double[2], 2))
                .isInstanceOf(kind)
                .hasMessageContaining(message);
        assertThat(world.checksum()).isEqualTo(before);
    }

    private Collider<String> member(Shape shape, double x, double y) {
        members.add(world.add("member", shape, x, y));
        return members.get(members.size() - 1);
    }

    private int[] ids() {
        return members.stream().mapToInt(Collider::id).toArray();
    }

    private void moveAll(double dx, double dy) {
        int[] ids = ids();
        world.moveCrowd(
                ids,
                Arrays.stream(ids).mapToDouble(id -> dx).toArray(),
                Arrays.stream(ids).mapToDouble(id -> dy).toArray(),
                ids.length);
    }
}
