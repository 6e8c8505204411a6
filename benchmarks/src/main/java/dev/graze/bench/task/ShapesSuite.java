package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** A step of circles, triangles and hexagons, with every normal and depth, beside dyn4j's detection. */
public final class ShapesSuite implements Suite {
    @Override
    public String name() {
        return "shapes";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Measurements measurements = new Measurements(progress);
        measurements.measureRounds(2, Task.SHAPES);
        return measurements.comparison(Task.SHAPES);
    }
}
