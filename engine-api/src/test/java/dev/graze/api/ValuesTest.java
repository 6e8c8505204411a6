package dev.graze.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The API's plain values, and what they refuse. */
class ValuesTest {
    private static void assertRefused(ThrowingCallable call, String name, double value) {
        assertThatIllegalArgumentException()
                .isThrownBy(call)
                .withMessageStartingWith(name)
                .withMessageContaining(String.valueOf(value));
    }

    @Test
    void aBoxStartsAtItsMinimumCorner() {
        Aabb box = Aabb.of(-1, 2, 3, 0);
        assertThat(box).isEqualTo(new Aabb(-1, 2, 2, 2));
        assertThat(List.of(box.width(), box.height())).containsExactly(3.0, 0.0);
        assertThat(Shape.box(3, 4))
                .extracting(Shape::minX, Shape::minY, Shape::maxX, Shape::maxY)
                .containsExactly(0.0, 0.0, 3.0, 4.0);
    }

    @Test
    void theTopLeftCornerDependsOnTheAxis() {
        assertThat(Aabb.fromTopLeft(1, 10, 20, 4, YAxis.DOWN)).isEqualTo(new Aabb(1, 10, 21, 14));
        assertThat(Aabb.fromTopLeft(1, 10, 20, 4, YAxis.UP)).isEqualTo(new Aabb(1, 6, 21, 10));
    }

    @Test
    void aBoxMayBeAsLargeAsDoublesGo() {
        assertThat(new Aabb(-Double.MAX_VALUE, 0, Double.MAX_VALUE, 1).maxX()).isEqualTo(Double.MAX_VALUE);
        assertRefused(() -> Aabb.of(Double.MAX_VALUE, 0, Double.MAX_VALUE, 1), "maxX", Double.POSITIVE_INFINITY);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void coordinatesMustBeFinite(double bad) {
        assertRefused(() -> new Aabb(bad, 0, 1, 1), "minX", bad);
        assertRefused(() -> new Aabb(0, bad, 1, 1), "minY", bad);
        assertRefused(() -> new Aabb(0, 0, bad, 1), "maxX", bad);
        assertRefused(() -> new Aabb(0, 0, 1, bad), "maxY", bad);
        assertRefused(() -> new Aabb(bad, 0, bad, 1), "minX", bad);
        assertRefused(() -> Aabb.of(bad, 0, 1, 1), "x", bad);
        assertRefused(() -> Aabb.of(0, bad, 1, 1), "y", bad);
        assertRefused(() -> Aabb.fromTopLeft(bad, 0, 1, 1, YAxis.UP), "left", bad);
        assertRefused(() -> Aabb.fromTopLeft(0, bad, 1, 1, YAxis.UP), "top", bad);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1, -Double.MIN_VALUE})
    void sizesMustBeFiniteAndNotNegative(double bad) {
        assertRefused(() -> Shape.box(bad, 1), "width", bad);
        assertRefused(() -> Shape.box(1, bad), "height", bad);
        assertRefused(() -> Aabb.of(5, 5, bad, 1), "width", bad);
        assertRefused(() -> Aabb.of(5, 5, 1, bad), "height", bad);
        assertRefused(() -> Aabb.fromTopLeft(5, 5, bad, 1, YAxis.UP), "width", bad);
        assertRefused(() -> Aabb.fromTopLeft(5, 5, 1, bad, YAxis.UP), "height", bad);
    }

    @Test
    void aMaximumBelowItsMinimumIsRefused() {
        assertRefused(() -> new Aabb(5, 0, 4, 1), "maxX", 4);
        assertRefused(() -> new Aabb(0, 5, 1, 4), "maxY", 4);
    }

    @Test
    void nullsAreRefusedByName() {
        assertThatNullPointerException()
                .isThrownBy(() -> Aabb.fromTopLeft(0, 0, 1, 1, null))
                .withMessageContaining("axis");
        assertThatNullPointerException()
                .isThrownBy(() -> ContactListener.onBegin(null))
                .withMessageContaining("action");
    }

    @Test
    void regionsAreNumberedFromOneToNine() {
        assertThat(Region.values())
                .extracting(region -> region.code() + " " + region)
                .containsExactly(
                        "1 TOP",
                        "2 LEFT",
                        "3 RIGHT",
                        "4 BOTTOM",
                        "5 TOP_LEFT",
                        "6 TOP_RIGHT",
                        "7 BOTTOM_LEFT",
                        "8 BOTTOM_RIGHT",
                        "9 CENTER");
    }

    @Test
    void aLambdaListenerHearsOnlyItsKindOfEvent() {
        List<String> heard = new ArrayList<>();
        List<ContactListener<String>> listeners = List.of(
                ContactListener.onEnd(contact -> heard.add("end")),
                ContactListener.onStay(contact -> heard.add("stay")),
                ContactListener.onBegin(contact -> heard.add("begin")));
        listeners.forEach(listener -> listener.begin(null));
        listeners.forEach(listener -> listener.stay(null));
        listeners.forEach(listener -> listener.end(null));
        assertThat(heard).containsExactly("begin", "stay", "end");
    }
}
