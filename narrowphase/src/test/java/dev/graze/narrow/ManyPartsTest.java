package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.YAxis;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.math.Vector2D;

/** Which part of a compound speaks for it, worked out on paper. The order of the parts must not matter. */
class ManyPartsTest {
    private static final double X = 40;
    private static final double Y = -70;
    private static final Shape SQUARE = Shape.box(4, 4);

    private Narrowphase narrow = new Narrowphase();

    @ParameterizedTest
    @CsvSource({
        "DOWN, 1, 1, 0, -1, 1",
        "DOWN, 1.5, 1, 1, 0, 1.5",
        "DOWN, 0, 0, 0, -1, 0",
        "DOWN, 1, 1.5, 0, -1, 1.5",
        "UP, 1, 1, 1, 0, 1",
        "UP, 1, 1.5, 0, -1, 1.5",
        "UP, 0, 0, 1, 0, 0"
    })
    void theDeepestPartWinsAndThenTheMostUpward(
            YAxis axis, double inWall, double inSlab, double normalX, double normalY, double depth) {
        narrow = new Narrowphase(axis);
        inBothOrders(box(-8, -9, 8, 12), box(1, 4, 12, 8), both -> {
            assertThat(narrow.contact(SQUARE, X - inWall, Y + inSlab, both, X, Y))
                    .isTrue();
            found(normalX, normalY);
            assertThat(narrow.depth()).isEqualTo(depth);
            assertThat(narrow.cast(SQUARE, X - inWall, Y + inSlab, -1, 1, both, X, Y))
                    .isTrue();
            found(normalX, normalY);
            assertThat(narrow.startedInside()).isEqualTo(depth > 0);
        });
    }

    /** A plank of 10 rests on a post from 0 to 1 and a block from 3 to 9, and is turned to each side in turn. */
    @ParameterizedTest
    @CsvSource({"-4.5, 0.5, TOP", "-3.25, 0.5, TOP_RIGHT", "-2.75, 5.125, TOP_LEFT", "-1, 6, TOP", "-3, 0.5, TOP_RIGHT"
    })
    void amongEqualPartsTheOneNearestToTheCentreWins(double left, double pointX, Region region) {
        for (int turn = 0; turn < 4; turn++) {
            Shape plank = turned(left, -2, 10, 2, turn);
            Vector2D point = new Vector2D(pointX, 0).rotateByQuarterCircle(turn);
            Vector2D fall = new Vector2D(3, 8).rotateByQuarterCircle(turn);
            Region seen = turned(region, turn);
            inBothOrders(turned(0, 0, 1, 2, turn), turned(3, 0, 6, 2, turn), both -> {
                assertThat(narrow.contact(plank, X, Y, both, X, Y)).isTrue();
                assertThat(new double[] {narrow.x() - X, narrow.y() - Y})
                        .containsExactly(new double[] {point.getX(), point.getY()}, within(1e-12));
                assertThat(narrow.region()).isEqualTo(seen);
                double dx = fall.getX();
                double dy = fall.getY();
                assertThat(narrow.cast(plank, X - dx, Y - dy, 2 * dx, 2 * dy, both, X, Y))
                        .isTrue();
                assertThat(narrow.region()).isEqualTo(seen);
            });
        }
    }

    @Test
    void aFaceWinsOverACornerThatIsHitAtTheSameTime() {
        inBothOrders(box(4, -9, 3, 12), Shape.triangle(4, 4, 9, 5, 9, 9), both -> {
            assertThat(narrow.cast(SQUARE, X - 2, Y - 1, 4, 2, both, X, Y)).isTrue();
            found(-1, 0);
            assertThat(narrow.time()).isEqualTo(0.5);
        });
    }

    @Test
    void timesThatDifferByRoundingAreTheSame() {
        for (double late : new double[] {0.7, 1.4}) {
            double gap = late * 0x1p-46 * 79;
            inBothOrders(box(4, -9, 3, 12), box(-9, 4 + 0.8 * gap, 12, 3), both -> {
                assertThat(narrow.cast(SQUARE, X - 3, Y - 4, 6, 8, both, X, Y)).isTrue();
                found(late < 1 ? 0 : -1, late < 1 ? -1 : 0);
            });
        }
    }

    @Test
    void aPartThatIsOnlyTouchedDoesNotHideAnOverlap() {
        inBothOrders(Shape.circle(2).translated(-3, 0), Shape.circle(2).translated(2, 0), both -> {
            assertThat(narrow.contact(Shape.circle(1), X, Y, both, X, Y)).isTrue();
            found(-1, 0);
            assertThat(narrow.depth()).isOne();
        });
    }

    @Test
    void whereOnlyJointsAreMetTheNearestOpenFaceGivesTheWayOut() {
        Shape block = Shape.compound(IntStream.range(0, 9)
                .mapToObj(cell -> box(cell % 3 * 10 - 10, cell / 3 * 10 - 10, 10, 10))
                .toArray(Shape[]::new));
        assertThat(narrow.contact(SQUARE, X + 1, Y + 3, block, X, Y)).isTrue();
        found(-1, 0);
        assertThat(narrow.depth()).isEqualTo(15);
    }

    @Test
    void whatIsBuriedAcrossASeamLeavesAlongIt() {
        inBothOrders(box(-20, -20, 20, 40), box(0, -20, 20, 40), both -> {
            assertThat(narrow.contact(SQUARE, X - 1, Y, both, X, Y)).isTrue();
            found(0, 1);
            assertThat(narrow.depth()).isEqualTo(20);
        });
    }

    /** The square is 1 deep in the tall block, whose side the stack covers. It is 11 from the far side of the stack. */
    @ParameterizedTest
    @CsvSource({"0, 1, 2", "0, 2, 1", "1, 0, 2", "1, 2, 0", "2, 0, 1", "2, 1, 0"})
    void aSeamMayBeCoveredBySeveralPartsInAnyOrder(int first, int second, int third) {
        for (int turn = 0; turn < 4; turn++) {
            Shape[] stack = {turned(0, -20, 10, 21, turn), turned(0, 1, 10, 2, turn), turned(0, 3, 10, 17, turn)};
            Shape wall = Shape.compound(turned(-20, -20, 20, 40, turn), stack[first], stack[second], stack[third]);
            assertThat(narrow.contact(turned(-1, 0, 4, 4, turn), X, Y, wall, X, Y))
                    .isTrue();
            assertThat(narrow.depth()).as("turn %d", turn).isEqualTo(11);
        }
    }

    /** The surface is x + y = 16. The pole cuts through one triangle, and its corner (2, 19) is in the box below. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1, 0.4", "1, 2.5", "0.015625, 0", "64, 4"})
    void aPoleThatIsSunkIntoASlopeLeavesThroughTheSurface(double unit, double angle) {
        Shape step = Shape.triangle(0, 16 * unit, 16 * unit, 16 * unit, 16 * unit, 0);
        Shape slope = Shape.compound(
                        step,
                        step.translated(-16 * unit, 16 * unit),
                        box(0, 16 * unit, 16 * unit, 16 * unit),
                        box(-16 * unit, 32 * unit, 48 * unit, 16 * unit),
                        box(16 * unit, 0, 16 * unit, 32 * unit))
                .rotated(angle);
        Shape pole = box(unit, -unit, unit, 20 * unit).rotated(angle);
        Vector2D out = new Vector2D(-2.5 * unit, -2.5 * unit).rotate(angle);
        assertThat(narrow.contact(pole, X, Y, slope, X, Y)).isTrue();
        foundWayOut(out);
        assertThat(narrow.contact(slope, X, Y, pole, X, Y)).isTrue();
        foundWayOut(out.negate());
    }

    @Test
    void partsThatOverlapEachOtherKeepTheirOwnWaysOut() {
        inBothOrders(box(-9, 0, 12, 9), box(2, 0, 12, 9), both -> {
            assertThat(narrow.contact(box(0, -3, 1, 4), X + 1.25, Y, both, X, Y))
                    .isTrue();
            found(0, -1);
            assertThat(narrow.depth()).isOne();
        });
    }

    private void found(double normalX, double normalY) {
        assertThat(new double[] {narrow.normalX(), narrow.normalY()}).containsExactly(normalX, normalY);
    }

    private void foundWayOut(Vector2D way) {
        assertThat(new double[] {narrow.normalX() * narrow.depth(), narrow.normalY() * narrow.depth()})
                .containsExactly(new double[] {way.getX(), way.getY()}, within(1e-9));
    }

    private static void inBothOrders(Shape one, Shape other, Consumer<Shape> check) {
        check.accept(Shape.compound(one, other));
        check.accept(Shape.compound(other, one));
    }

    private static Shape box(double x, double y, double width, double height) {
        return Shape.box(width, height).translated(x, y);
    }

    private static Shape turned(double x, double y, double width, double height, int quarters) {
        return quarters == 0 ? box(x, y, width, height) : turned(-y - height, x, height, width, quarters - 1);
    }

    private static Region turned(Region region, int quarters) {
        List<Region> clockwise = List.of(
                Region.TOP_LEFT,
                Region.TOP,
                Region.TOP_RIGHT,
                Region.RIGHT,
                Region.BOTTOM_RIGHT,
                Region.BOTTOM,
                Region.BOTTOM_LEFT,
                Region.LEFT);
        return clockwise.get((clockwise.indexOf(region) + 2 * quarters) % 8);
    }
}
