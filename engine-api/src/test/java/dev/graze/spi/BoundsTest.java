package dev.graze.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundsTest {
    private final Bounds bounds = new Bounds();

    @Property(seed = "1", tries = 200)
    void readsBackWhatWasAddedSinceTheLastClear(@ForAll List<Boolean> before, @ForAll List<Boolean> filtered) {
        fill(before, 1000);
        fill(filtered, 0);
        assertThat(bounds.size()).isEqualTo(filtered.size());
        assertThat(bounds.hasFilters()).isEqualTo(filtered.contains(true));
        for (int i = 0; i < filtered.size(); i++) {
            assertThat(bounds.id(i)).isEqualTo(7 * i);
            assertThat(new double[] {bounds.minX(i), bounds.minY(i), bounds.maxX(i), bounds.maxY(i)})
                    .containsExactly(i, i + 1, i + 2, i + 3);
            assertThat(bounds.layers(i)).isEqualTo(filtered.get(i) ? i : 1);
            assertThat(bounds.mask(i)).isEqualTo(filtered.get(i) ? i + 5 : -1);
        }
    }

    private void fill(List<Boolean> filtered, int first) {
        bounds.clear();
        int n = first;
        for (boolean hasFilter : filtered) {
            if (hasFilter) {
                bounds.add(7 * n, n, n + 1, n + 2, n + 3, n, n + 5);
            } else {
                bounds.add(7 * n, n, n + 1, n + 2, n + 3);
            }
            n++;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "10, 10, 1, -1, true",
        "-10, -10, 2, 1, true",
        "10.01, 0, 1, -1, false",
        "0, -10.01, 1, -1, false",
        "5, 5, 1, 2, false",
        "5, 5, 0, -1, false"
    })
    void aPairHasClosedBoundsThatMeetAndMasksThatAgree(double x, double y, long layers, long mask, boolean pair) {
        bounds.add(8, 0, 0, 10, 10);
        bounds.add(9, x, y, x + 10, y + 10, layers, mask);
        assertThat(bounds.isPair(0, 1)).isEqualTo(pair);
        assertThat(bounds.isPair(1, 0)).isEqualTo(pair);
    }

    @Test
    void aRefusedBoxLeavesNoTrace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bounds.add(0, 0, Double.NaN, 1, 1))
                .withMessageContainingAll("minY", "NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bounds.add(0, 2, 0, 1, 1, 4, 4))
                .withMessageContainingAll("maxX", "1.0");
        assertThat(bounds.size()).isZero();
        assertThat(bounds.hasFilters()).isFalse();
    }

    @Test
    void clearedBoxesCannotBeRead() {
        bounds.add(0, 0, 0, 1, 1);
        bounds.clear();
        List<ThrowingCallable> reads = List.of(
                () -> bounds.id(0),
                () -> bounds.minX(0),
                () -> bounds.minY(0),
                () -> bounds.maxX(0),
                () -> bounds.maxY(0),
                () -> bounds.layers(0),
                () -> bounds.mask(0),
                () -> bounds.id(-1));
        for (ThrowingCallable read : reads) assertThatThrownBy(read).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
