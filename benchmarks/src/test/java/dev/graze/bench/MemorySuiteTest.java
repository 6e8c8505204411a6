package dev.graze.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemorySuiteTest {
    @Test
    void aWorldOfFiftyWeighsUnder64Kilobytes() {
        long positionsAlone = 50 * 2 * Double.BYTES;
        assertThat(MemorySuite.weigh(50)).isBetween(positionsAlone, 64_000L);
    }
}
