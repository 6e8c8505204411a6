package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.engine.model.SloppyBroadphase;
import dev.graze.grid.UniformGrid;
import dev.graze.spi.Broadphase;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad input is refused by name and changes nothing; extreme input works. */
class LimitsTest extends WorldFixture {
    private static void assertRefused(ThrowingCallable call, String... words) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContainingAll(words);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -2e12, 1e12})
    void aBadPositionIsRefusedAndNothingMoves(double bad) {
        Collider<String> a = box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        String value = String.valueOf(bad);
        assertRefused(() -> a.setPosition(bad, 50), "x", value);
        assertRefused(() -> a.setPosition(50, bad), "y", value);
        assertRefused(() -> box("c", bad, 0), "x", value);
        assertRefused(() -> wall("c", 0, bad, 10, 10), "y", value);
        assertRefused(
                () -> world.setPositions(new int[] {0, 1, 0}, new double[] {50, bad, 60}, new double[3], 3),
                "x",
                value);
        float[] floats = {50, 2 * (float) bad};
        assertRefused(() -> world.setPositions(new int[] {0, 1}, new float[2], floats, 2), "y");
        assertThat(List.of(a.x(), a.y(), b.x(), b.y())).containsExactly(0.0, 0.0, 5.0, 0.0);
        assertThat(heard.step()).containsExactly("begin a b");
        assertThat(box("c", 0, 0).id()).isEqualTo(2);
    }

    @Test
    void aColliderMayReachTheLimitButNotPassIt() {
        Collider<String> a = box("a", 1e12 - 10, -1e12);
        box("b", 1e12 - 20, -1e12);
        assertRefused(() -> a.setShape(Shape.box(11, 10)), "shape");
        assertThat(a.maxX()).isEqualTo(1e12);
        assertThat(heard.step()).containsExactly("begin a b");
    }

    @Test
    void setPositionsRefusesFreeIdsAndShortArrays() {
        Collider<String> a = box("a", 0, 0);
        box("b", 5, 0);
        world.step();
        world.collider(1).remove();
        double[] two = {50, 50};
        for (int id : new int[] {1, 77, -3}) {
            assertRefused(() -> world.setPositions(new int[] {0, id}, two, two, 2), "id", String.valueOf(id));
        }
        assertRefused(() -> world.setPositions(new int[] {0}, two, two, 2), "2");
        assertRefused(() -> world.setPositions(new int[2], two, new double[1], 2), "2");
        assertRefused(() -> world.setPositions(new int[2], two, two, -1), "count", "-1");
        assertRefused(() -> world.setPositions(new int[2], new float[] {50, 50}, new float[1], 2), "count", "2");
        assertThat(a.x()).isZero();
        world.setPositions(new int[] {0, 77}, two, two, 1);
        assertThat(a.x()).isEqualTo(50);
    }

    @Test
    void aRemovedColliderRefusesEachChange() {
        Collider<String> a = box("a", 0, 0);
        a.remove();
        List<ThrowingCallable> changes = List.of(
                () -> a.setPosition(1, 1),
                () -> a.setShape(Shape.box(1, 1)),
                () -> a.setData("b"),
                () -> a.setLayers(2),
                () -> a.setMask(2),
                () -> a.setSensor(true),
                () -> a.setEnabled(false));
        for (ThrowingCallable change : changes) {
            assertThatIllegalStateException().isThrownBy(change).withMessageContaining("removed");
        }
    }

    @Test
    void badSettingsAndNullsAreRefusedByName() {
        assertRefused(() -> Graze.builder().cellSize(0), "cellSize", "0");
        assertRefused(() -> Graze.builder().cellSize(Double.NaN), "cellSize", "NaN");
        assertRefused(() -> Graze.builder().maxContacts(-1), "maxContacts", "-1");
        assertThatNullPointerException()
                .isThrownBy(() -> world.add("a", null, 0, 0))
                .withMessageContaining("shape");
        assertThatNullPointerException()
                .isThrownBy(() -> world.addListener(null))
                .withMessageContaining("listener");
        assertThat(world.size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tooManyContactsFailTheStepAndLoseNoEvent(boolean customBroadphase) {
        var builder = Graze.builder().maxContacts(3);
        use((customBroadphase ? builder.broadphase(SloppyBroadphase::new) : builder).build());
        box("a", 7000, 9000);
        box("b", 7000, 9000);
        Collider<String> c = box("c", 7000, 9000);
        assertThat(heard.step()).hasSize(3);
        c.remove();
        box("d", 7000, 9000);
        Collider<String> e = box("e", 7000, 9000);
        assertThatIllegalStateException()
                .isThrownBy(world::step)
                .withMessageContainingAll("maxContacts", "3", "700", "900");
        assertThat(heard.take()).isEmpty();
        assertThat(world.contacts())
                .extracting(contact -> contact.a().data() + contact.b().data())
                .containsExactly("ab", "ac", "bc");
        e.setPosition(0, 0);
        assertThat(heard.step()).containsExactly("end a c", "end b c", "stay a b", "begin a d", "begin b d");
    }

    @Test
    void candidatesThatMissOrRepeatDoNotCountTowardsTheLimit() {
        Broadphase wasteful = (bounds, sink) -> {
            for (int i = 0; i < 5_000; i++) sink.accept(0, 1);
            for (int a = 0; a < bounds.size(); a++) {
                for (int b = 0; b < a; b++) sink.accept(a, b);
            }
        };
        use(Graze.builder().maxContacts(1).broadphase(() -> wasteful).build());
        box("a", 0, 0);
        box("b", 5, 0);
        for (int i = 1; i <= 200; i++) box("apart", 100 * i, 0);
        assertThat(heard.step()).containsExactly("begin a b");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2, Integer.MAX_VALUE})
    void aBroadphaseThatReportsAnIdWhichCannotBeIsTold(int id) {
        use(Graze.builder()
                .broadphase(() -> (bounds, sink) -> sink.accept(0, id))
                .build());
        box("a", 0, 0);
        box("b", 5, 0);
        assertRefused(world::step, "broadphase", "but is " + id);
        assertThat(world.contacts()).isEmpty();
    }

    /** The bounds of all 400 overlap, which is more pairs than a batch holds, and than a broadphase may report. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nearMissesBeyondAnyBatchLoseNoContact(boolean customBroadphase) {
        var builder = Graze.builder().maxContacts(400);
        use((customBroadphase ? builder.broadphase(UniformGrid::new) : builder).build());
        for (int i = 0; i < 400; i++) world.add("line", Shape.capsule(0, 0, 900, 900, 0.5), i, 0);

        assertThat(heard.step()).hasSize(399);
        assertThat(world.stats().candidates()).isGreaterThanOrEqualTo(400 * 399 / 2);
    }

    @Test
    void getPositionsReadsAllOrNone() {
        box("a", 0.1, 2);
        wall("b", 3, 4, 5, 5);
        double[] xs = {9, 9, 9};
        double[] ys = {9, 9, 9};
        assertRefused(() -> world.getPositions(new int[] {0, 7}, xs, ys, 2), "ids[1]", "7");
        assertRefused(() -> world.getPositions(new int[3], new float[3], new float[2], 3), "count", "3");
        assertThat(xs).containsOnly(9);

        world.getPositions(new int[] {1, 0, 7}, xs, ys, 2);
        assertThat(new double[][] {xs, ys}).isDeepEqualTo(new double[][] {{3, 0.1, 9}, {4, 2, 9}});
        float[] floatXs = new float[1];
        float[] floatYs = new float[1];
        world.getPositions(new int[1], floatXs, floatYs, 1);
        assertThat(List.of(floatXs[0], floatYs[0])).containsExactly(0.1f, 2f);
    }

    @Test
    void aTurnThatWouldReachPastTheLimitIsRefused() {
        Collider<String> pole = box("pole", 1e12 - 20, 0, 10, 100);
        assertRefused(() -> pole.setRotation(-Math.PI / 2), "x");
        assertThat(List.of(pole.rotation(), pole.maxY())).containsExactly(0.0, 100.0);
    }

    @Test
    void theCrowdedSpotIsWhereMostPairsAre() {
        use(Graze.builder().maxContacts(3).build());
        box("first", 111, 111);
        box("second", 111, 111);
        for (int i = 0; i < 3; i++) box("pile", 777, 999);
        box("last", 333, 333);
        assertThatIllegalStateException().isThrownBy(world::step).withMessageContaining("(777.0, 999.0)");
    }

    @ParameterizedTest
    @CsvSource({"0, -20", "-20, 0"})
    void theFirstShapeThatIsOffItsOriginAlongOneAxisHasItsBounds(double dx, double dy) {
        Collider<String> a = world.add("a", Shape.box(10, 10).translated(dx, dy), 100, 100);
        assertThat(List.of(a.minX(), a.minY())).containsExactly(100 + dx, 100 + dy);
    }

    @Test
    void aConvexPolygonMayHaveHundredsOfCorners() {
        double[] xy = new double[2 * 400];
        for (int i = 0; i < 400; i++) {
            xy[2 * i] = 100 * Math.cos(i * Math.PI / 200);
            xy[2 * i + 1] = 100 * Math.sin(i * Math.PI / 200);
        }
        wall("wall", 97, -200, 50, 400);
        world.add("wheel", Shape.polygon(xy), 0, 0);
        world.step();
        assertThat(world.contacts().get(0).normalX()).isEqualTo(-1);
        assertThat(world.contacts().get(0).depth()).isCloseTo(3, within(1e-9));
    }

    @Test
    void aPileOfAHundredThousandStopsAtTheDefaultLimit() {
        for (int i = 0; i < 100_000; i++) box("pile", 0, 0);
        assertThatIllegalStateException().isThrownBy(world::step).withMessageMatching("(?s).*1,?600,?000.*");
        world.clear();
        box("a", 0, 0);
        box("b", 0, 0);
        assertThat(heard.step()).containsExactly("begin a b");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGiantAndAFarColliderOverflowNoCellNumber(boolean giantIsStatic) {
        box("near", 0, 0);
        box("far", 5e11, 0);
        if (giantIsStatic) {
            wall("giant", -1e9, -1e9, 2e9, 2e9);
        } else {
            box("giant", -1e9, -1e9, 2e9, 2e9);
        }
        assertThat(heard.step()).containsExactly("begin near giant");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 0.001, 10, 1e12, 1e300})
    void allSizesAndFarClustersShareAWorldAtAnyCellSize(double cellSize) {
        use(Graze.builder().cellSize(cellSize).build());
        List<String> expected = new ArrayList<>();
        for (int power = -3; power <= 9; power++) {
            double size = Math.pow(10, power);
            double at = power < 1 ? 10 * size : (power - 5) * 2e11;
            box("a" + power, at, -at, size, size);
            box("b" + power, at + size / 2, -at, size, size);
            wall("c" + power, at + size * 1.25, -at, size, size);
            expected.add("begin a" + power + " b" + power);
            expected.add("begin b" + power + " c" + power);
        }
        assertThat(heard.step()).isEqualTo(expected);
    }
}
