package dev.graze.bench.task;

import dev.graze.bench.report.Fork;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** What one or more forks of {@link TaskBenchmark} added up to. Time is in microseconds. */
record Totals(double time, double bytes, double calls) {
    /** Runs one fork. */
    static Totals measure(ChainedOptionsBuilder options) throws RunnerException {
        RunResult result = Fork.run(options);
        double calls = Fork.calls(result);
        return new Totals(result.getPrimaryResult().getScore() * calls, Fork.bytes(result), calls);
    }

    Totals plus(Totals other) {
        return new Totals(time + other.time, bytes + other.bytes, calls + other.calls);
    }

    double meanTime() {
        return time / calls;
    }

    double meanBytes() {
        return bytes / calls;
    }
}
