package dev.graze.bench.report;

import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** What one or more JMH forks added up to. Time is in the benchmark's own unit. */
public record Totals(double time, double bytes, double calls) {
    /** Runs one fork of a benchmark that counts its {@code steps} and {@code bytes}. */
    public static Totals measure(ChainedOptionsBuilder options) throws RunnerException {
        RunResult result = Fork.run(options);
        double calls = Fork.counter(result, "steps");
        return new Totals(result.getPrimaryResult().getScore() * calls, Fork.counter(result, "bytes"), calls);
    }

    public Totals plus(Totals other) {
        return new Totals(time + other.time, bytes + other.bytes, calls + other.calls);
    }

    public double meanTime() {
        return time / calls;
    }

    public double meanBytes() {
        return bytes / calls;
    }
}
