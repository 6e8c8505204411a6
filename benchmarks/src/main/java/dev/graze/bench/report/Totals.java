package dev.graze.bench.report;

import java.util.Objects;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What one or more JMH forks added up to. Time is in the benchmark's own unit. */
public record Totals(double time, double bytes, double calls) {
    /** Runs one fork of a benchmark that counts its {@code steps} and {@code bytes}. Warm-ups last 1 s each. */
    public static Totals measure(ChainedOptionsBuilder options) throws RunnerException {
        RunResult result = new Runner(options.forks(1)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(1)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        double calls = counter(result, "steps");
        return new Totals(result.getPrimaryResult().getScore() * calls, counter(result, "bytes"), calls);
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

    private static double counter(RunResult result, String name) {
        Result<?> total = result.getSecondaryResults().get(name);
        return Objects.requireNonNull(total, name).getScore();
    }
}
