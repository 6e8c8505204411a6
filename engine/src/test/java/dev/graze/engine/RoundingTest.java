package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rounding neither parts boxes nor leaves a move short, on any of the four sides. */
class RoundingTest extends WorldFixture {
    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void aGapWithinTheToleranceIsAContactAndOneBeyondItIsNot(int alongX, int alongY) {
        box("a", 1000, 1000);
        Collider<String> b = box("b", 1000 + alongX * (10 + 1e-12), 1000 + alongY * (10 + 1e-12));
        assertThat(heard.step()).containsExactly("begin a b");
        b.setPosition(1000 + alongX * (10 + 1e-9), 1000 + alongY * (10 + 1e-9));
        assertThat(heard.step()).containsExactly("end a b");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void aBlockedMoveEndsAtTheSameNumberFromWhereverItComes(int alongX, int alongY) {
        wall("wall", 0, 0, 1, 1);
        Collider<String> mover = box("mover", 0, 0, 1, 1);
        for (int i = 1; i <= 200; i++) {
            double distance = 1 + i * 0.37;
            mover.setPosition(alongX * distance, alongY * distance);
            world.move(mover, -alongX * 91.3, -alongY * 91.3);
            assertThat(List.of(mover.x(), mover.y())).containsExactly((double) alongX, (double) alongY);
        }
    }
}
