package dev.graze.bench.report;

import java.util.Objects;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a benchmark in a fresh JVM. The times are set here alone, so that no suite or contender gets its own. */
public final class Fork {
    private static final int WARM_UP_SECONDS = 2;
    private static final int MEASURED_SECONDS = 2;

    private Fork() {}

    /** One long iteration gives the plain mean over all calls, however they fall into bursts. */
    public static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.forks(1)
                        .warmupIterations(WARM_UP_SECONDS)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(1)
                        .measurementTime(TimeValue.seconds(MEASURED_SECONDS))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }

    /** Returns a fork's {@link Counters#calls}. */
    public static double calls(RunResult result) {
        return counter(result, "calls");
    }

    /** Returns a fork's {@link Counters#bytes}. */
    public static double bytes(RunResult result) {
        return counter(result, "bytes");
    }

    private static double counter(RunResult result, String name) {
        Result<?> total = result.getSecondaryResults().get(name);
        return Objects.requireNonNull(total, name).getScore();
    }
}
