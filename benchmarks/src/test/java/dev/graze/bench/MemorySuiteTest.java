package dev.graze.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.graze.api.Shape;
import org.junit.jupiter.api.Test;

class MemorySuiteTest {
    @Test
    void aWorldOfFiftyWeighsUnder64Kilobytes() {
        long positionsAlone = 50 * 2 * Double.BYTES;
        assertThat(MemorySuite.weigh(MemorySuite.played("swarm", MemorySuite.BOX, 50)))
                .isBetween(positionsAlone, 64_000L);
    }

    @Test
    void theCrowdsOfBoxesAndOfCirclesHaveAboutAsManyContacts() {
        assertThat(contacts(MemorySuite.CIRCLE)).isCloseTo(contacts(MemorySuite.BOX), withinPercentage(10));
    }

    private static int contacts(Shape shape) {
        return MemorySuite.played("crowd", shape, 300).contacts().size();
    }
}
