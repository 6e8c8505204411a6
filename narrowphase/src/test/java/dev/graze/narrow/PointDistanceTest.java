package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.narrow.internal.Distances;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;

/** The distance from a point, which nearest and point queries rest on, against JTS. */
class PointDistanceTest {
    @ParameterizedTest
    @EnumSource
    void isThatOfJtsAndZeroInside(Figure.Kind kind) {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            boolean lattice = round % 2 == 0;
            Figure figure = Figure.random(kind, lattice, random);
            for (int turn = 0; turn < 20; turn++) {
                double[] at = Figure.numbers(2, -9, 9, lattice, random);
                double gap = figure.gap(Figure.JTS.createPoint(new Coordinate(at[0], at[1])));
                assertThat(Distances.toShape(figure.shape().translated(figure.x(), figure.y()), at[0], at[1]))
                        .as("from (%s, %s) to %s", at[0], at[1], figure)
                        .isCloseTo(Math.max(0, gap), within(1e-9));
            }
        }
    }
}
