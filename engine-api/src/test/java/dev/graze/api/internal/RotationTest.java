package dev.graze.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RotationTest {
    @Property(tries = 20, seed = "1")
    void itIsWithinRoundingOfStrictMathAtAnyMagnitude(@ForAll long seed) {
        Random random = new Random(seed);
        Rotation rotation = new Rotation();
        for (int i = 0; i < 2000; i++) {
            double radians = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-20, 50));
            rotation.set(radians);
            assertThat(rotation.cos()).isCloseTo(StrictMath.cos(radians), within(3e-16));
            assertThat(rotation.sin()).isCloseTo(StrictMath.sin(radians), within(3e-16));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0", "1, 0, 1", "2, -1, 0", "3, 0, -1", "4, 1, 0", "-1, 0, -1", "-2, -1, 0", "-7, 0, 1"})
    void quarterTurnsAreExact(int quarters, double cos, double sin) {
        Rotation rotation = new Rotation().set(quarters * Math.PI / 2);
        assertThat(List.of(rotation.cos(), rotation.sin())).containsExactly(cos, sin);
    }
}
