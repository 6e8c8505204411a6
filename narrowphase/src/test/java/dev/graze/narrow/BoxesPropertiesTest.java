package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Aabb;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.locationtech.jts.geom.Envelope;

/** The box tests against definitions in whole numbers, where nothing rounds, and against JTS. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class BoxesPropertiesTest {
    /** Regions as on a screen: rows from top to bottom. */
    private static final Region[][] MAP = {
        {Region.TOP_LEFT, Region.TOP, Region.TOP_RIGHT},
        {Region.LEFT, Region.CENTER, Region.RIGHT},
        {Region.BOTTOM_LEFT, Region.BOTTOM, Region.BOTTOM_RIGHT}
    };

    /** A box in longs, so that no sum of ints overflows. */
    record Box(long left, long top, long right, long bottom) {
        Aabb aabb() {
            return new Aabb(left, top, right, bottom);
        }

        /** The box that looks the same under an axis. */
        Aabb under(YAxis axis) {
            return axis == YAxis.DOWN ? aabb() : new Aabb(left, -bottom, right, -top);
        }

        int[] ints() {
            return new int[] {(int) left, (int) top, (int) right, (int) bottom};
        }

        long width() {
            return right - left;
        }

        long height() {
            return bottom - top;
        }
    }

    @Property(seed = "1", tries = 4000)
    void eachFormOfTouchesIsTheCentreDistanceTest(@ForAll("any") Box a, @ForAll("any") Box b) {
        // All is doubled, to keep the halves exact.
        boolean near = Math.abs(a.left + a.right - b.left - b.right) <= a.width() + b.width()
                && Math.abs(a.top + a.bottom - b.top - b.bottom) <= a.height() + b.height();
        assertThat(Boxes.touches(a.aabb(), b.aabb())).isEqualTo(near);
        assertThat(Boxes.touches(a.ints(), b.ints())).isEqualTo(near);
        assertThat(Boxes.touches(a.left, a.top, a.width(), a.height(), b.left, b.top, b.width(), b.height()))
                .isEqualTo(near);
    }

    @Property(seed = "2", tries = 4000)
    void overlapsIsTheStrictCentreDistanceTest(@ForAll("any") Box a, @ForAll("any") Box b) {
        boolean near = Math.abs(a.left + a.right - b.left - b.right) < a.width() + b.width()
                && Math.abs(a.top + a.bottom - b.top - b.bottom) < a.height() + b.height();
        assertThat(Boxes.overlaps(a.aabb(), b.aabb())).isEqualTo(near);
    }

    @Property(seed = "3")
    void touchesAgreesWithJtsOnFractions(@ForAll("fractional") Aabb a, @ForAll("fractional") Aabb b) {
        Envelope first = new Envelope(a.minX(), a.maxX(), a.minY(), a.maxY());
        assertThat(Boxes.touches(a, b))
                .isEqualTo(first.intersects(new Envelope(b.minX(), b.maxX(), b.minY(), b.maxY())));
    }

    @Property(seed = "4")
    void aPointIsInOneTileOnlyThatOfItsRoundedDownCoordinates(
            @ForAll @IntRange(min = -6, max = 6) int x, @ForAll @IntRange(min = -6, max = 6) int y) {
        for (int column = -3; column <= 3; column++) {
            for (int row = -3; row <= 3; row++) {
                assertThat(Boxes.contains(Aabb.of(3 * column, 3 * row, 3, 3), x, y))
                        .isEqualTo(Math.floorDiv(x, 3) == column && Math.floorDiv(y, 3) == row);
            }
        }
    }

    @Property(seed = "5")
    void aCornerIsContainedIfOneOfTheBoxsUnitCellsStartsThere(@ForAll("small") Box box, @ForAll("small") Box other) {
        boolean found = false;
        for (long x = box.left; x < box.right; x++) {
            for (long y = box.top; y < box.bottom; y++) {
                found |= (x == other.left || x == other.right) && (y == other.top || y == other.bottom);
            }
        }
        assertThat(Boxes.containsCornerOf(box.aabb(), other.aabb())).isEqualTo(found);
    }

    @Property(seed = "6", tries = 4000)
    void theSideIsTheFirstToClearWhenTheMoverIsPushedEachWay(
            @ForAll("small") Box mover, @ForAll("small") Box obstacle, @ForAll YAxis axis) {
        assertThat(Boxes.side(mover.under(axis), obstacle.under(axis), axis)).isEqualTo(firstToClear(mover, obstacle));
    }

    /** Starts with a negative push, so that among gaps the widest wins. */
    private static Side firstToClear(Box mover, Box obstacle) {
        for (int push = -100; ; push++) {
            if (mover.bottom - push <= obstacle.top) return Side.TOP;
            if (mover.top + push >= obstacle.bottom) return Side.BOTTOM;
            if (mover.right - push <= obstacle.left) return Side.LEFT;
            if (mover.left + push >= obstacle.right) return Side.RIGHT;
        }
    }

    @Property(seed = "7", tries = 6000)
    void theRegionIsWhereTheCentreFallsOnTheMap(
            @ForAll("any") Box mover, @ForAll("any") Box obstacle, @ForAll YAxis axis) {
        long x = mover.left + mover.right;
        long y = mover.top + mover.bottom;
        int column = x <= 2 * obstacle.left ? 0 : x >= 2 * obstacle.right ? 2 : 1;
        int row = y <= 2 * obstacle.top ? 0 : y >= 2 * obstacle.bottom ? 2 : 1;
        // A corner includes the edges' lines; a side does not, and leaves them to the centre.
        if (column == 1 || row == 1) {
            column = x < 2 * obstacle.left ? 0 : x > 2 * obstacle.right ? 2 : 1;
            row = y < 2 * obstacle.top ? 0 : y > 2 * obstacle.bottom ? 2 : 1;
        }
        assertThat(Boxes.region(mover.under(axis), obstacle.under(axis), axis)).isEqualTo(MAP[row][column]);
    }

    @Provide
    Arbitrary<Box> small() {
        return boxes(Arbitraries.integers().between(-5, 5));
    }

    /** Edges from few values, so that they often coincide, from all over the range of int. */
    @Provide
    Arbitrary<Box> any() {
        int min = Integer.MIN_VALUE;
        int max = Integer.MAX_VALUE;
        Arbitrary<Integer> huge =
                Arbitraries.of(min, min + 1, min + 2, -1, 0, 1 << 24, (1 << 24) + 1, max - 2, max - 1, max);
        return Arbitraries.oneOf(small(), small(), boxes(huge), boxes(Arbitraries.integers()));
    }

    @Provide
    Arbitrary<Aabb> fractional() {
        return small().map(box -> Aabb.of(box.left * 0.1, box.top * 0.1, box.width() * 0.1, box.height() * 0.1));
    }

    private static Arbitrary<Box> boxes(Arbitrary<Integer> edge) {
        return Combinators.combine(edge, edge, edge, edge)
                .as((x1, y1, x2, y2) ->
                        new Box(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)));
    }
}
