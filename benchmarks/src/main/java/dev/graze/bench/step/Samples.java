package dev.graze.bench.step;

import java.util.Iterator;
import java.util.Map;
import org.openjdk.jmh.util.MultisetStatistics;
import org.openjdk.jmh.util.Statistics;

/** Pools the step times of several forks, since a percentile cannot be had from the forks' own percentiles. */
final class Samples {
    private static final double SLOW_PERCENTILE = 99;

    private final MultisetStatistics millis = new MultisetStatistics();
    private double steps;
    private double bytes;

    /** JMH times only some of the steps if they are very short, so they have a count of their own. */
    void add(Statistics forkMillis, double forkSteps, double forkBytes) {
        for (Iterator<Map.Entry<Double, Long>> times = forkMillis.getRawData(); times.hasNext(); ) {
            Map.Entry<Double, Long> time = times.next();
            millis.addValue(time.getKey(), time.getValue());
        }
        steps += forkSteps;
        bytes += forkBytes;
    }

    Timing timing(Run run) {
        return new Timing(
                run.workload(),
                run.contender(),
                millis.getMean(),
                millis.getPercentile(SLOW_PERCENTILE),
                bytes / steps);
    }
}
