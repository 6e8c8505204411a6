package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.graze.api.Aabb;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cases worked out on paper. */
class BoxesTest {
    @Test
    void crossingBarsTouchThoughNeitherHoldsACornerOfTheOther() {
        Aabb flat = Aabb.of(0, 4, 10, 2);
        Aabb tall = Aabb.of(4, 0, 2, 10);
        assertThat(Boxes.touches(flat, tall)).isTrue();
        assertThat(Boxes.overlaps(flat, tall)).isTrue();
        assertThat(Boxes.containsCornerOf(flat, tall)).isFalse();
        assertThat(Boxes.containsCornerOf(tall, flat)).isFalse();
    }

    @Test
    void thereIsNoTolerance() {
        Aabb box = Aabb.of(0, 0, 5, 5);
        assertThat(Boxes.touches(box, Aabb.of(5, 0, 5, 5))).isTrue();
        assertThat(Boxes.overlaps(box, Aabb.of(5, 0, 5, 5))).isFalse();
        assertThat(Boxes.touches(box, Aabb.of(Math.nextUp(5.0), 0, 5, 5))).isFalse();
        assertThat(Boxes.overlaps(box, Aabb.of(Math.nextDown(5.0), 0, 5, 5))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "DOWN, -12, -24, 16, 24, TOP, TOP_LEFT",
        "DOWN, -16, -16, 16, 24, LEFT, TOP_LEFT",
        "UP, 5, 8, 4, 4, TOP, TOP",
        "DOWN, 5, 8, 4, 4, BOTTOM, BOTTOM",
        "DOWN, 0, 0, 16, 8, TOP, CENTER",
        "UP, 0, 0, 16, 8, TOP, CENTER",
        "DOWN, 14, 3, 5, 1, RIGHT, RIGHT",
        "DOWN, 14, 3, 4, 1, RIGHT, CENTER",
        "DOWN, 900, -50, 1, 1, RIGHT, TOP_RIGHT",
        "UP, -50, -900, 1, 1, BOTTOM, BOTTOM_LEFT"
    })
    void sideAndRegionAtAStepOf16By8(YAxis axis, double x, double y, double w, double h, Side side, Region region) {
        Aabb step = Aabb.of(0, 0, 16, 8);
        assertThat(Boxes.side(Aabb.of(x, y, w, h), step, axis)).isEqualTo(side);
        assertThat(Boxes.region(Aabb.of(x, y, w, h), step, axis)).isEqualTo(region);
    }

    @Test
    void theCentreOfAHugeBoxDoesNotOverflow() {
        Aabb mover = new Aabb(1e308, 0, 1.2e308, 2);
        assertThat(Boxes.region(mover, new Aabb(0, 0, 1.5e308, 2), YAxis.DOWN)).isEqualTo(Region.CENTER);
    }

    @Test
    void badNumbersAreRefusedByName() {
        int[] good = {0, 0, 1, 1};
        Map<String, ThrowingCallable> calls = Map.of(
                "y .*NaN", () -> Boxes.contains(Aabb.of(0, 0, 1, 1), 0, Double.NaN),
                "x2 .*Infinity", () -> Boxes.touches(0, 0, 1, 1, Double.POSITIVE_INFINITY, 0, 1, 1),
                "height1 .*-1.0", () -> Boxes.touches(0, 0, 1, -1, 0, 0, 1, 1),
                "a .*0, 0, 1]", () -> Boxes.touches(new int[] {0, 0, 1}, good),
                "b .*5, 0, 1, 1]", () -> Boxes.touches(good, new int[] {5, 0, 1, 1}));
        calls.forEach((message, call) ->
                assertThatIllegalArgumentException().isThrownBy(call).withMessageMatching(message));
    }
}
