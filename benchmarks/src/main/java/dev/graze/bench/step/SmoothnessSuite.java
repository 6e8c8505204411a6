package dev.graze.bench.step;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Table;
import dev.graze.examples.scene.BoxScene;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * How uneven the steps are. A run is the same each time, so the least of a step's times over several runs leaves out
 * the machine's noise and keeps the engine's own bursts. JMH cannot tell steps apart, so this times them itself.
 */
public final class SmoothnessSuite implements Suite {
    private static final int ACTORS = 50_000;
    private static final int RUNS = 5;
    private static final int SETTLING_STEPS = 100;
    private static final int STEPS = 600;
    private static final double NANOS_PER_MILLI = 1e6;

    @Override
    public String name() {
        return "smoothness";
    }

    @Override
    public String measure(Consumer<String> progress) {
        Table table = new Table(List.of("50,000 actors", "Median (ms)", "99th percentile (ms)", "Ratio"));
        for (String scene : List.of("bullets", "swarm")) {
            long[] least = new long[STEPS];
            Arrays.fill(least, Long.MAX_VALUE);
            for (int run = 1; run <= RUNS; run++) {
                progress.accept(scene + ", run " + run + " of " + RUNS);
                lower(least, new Workload(scene, ACTORS, 0).create());
            }
            Arrays.sort(least);
            double median = least[STEPS / 2] / NANOS_PER_MILLI;
            double tail = least[STEPS * 99 / 100] / NANOS_PER_MILLI;
            table.add(List.of(scene, Figures.rounded(median), Figures.rounded(tail), Figures.rounded(tail / median)));
        }
        return table.toString();
    }

    private static void lower(long[] least, BoxScene scene) {
        Stepper stepper = Contender.GRAZE.start(scene, new Tally());
        for (int step = -SETTLING_STEPS; step < STEPS; step++) {
            scene.advance();
            long start = System.nanoTime();
            stepper.push();
            stepper.step();
            if (step >= 0) least[step] = Math.min(least[step], System.nanoTime() - start);
        }
    }
}
