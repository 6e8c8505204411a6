package dev.graze.bench.step;

import dev.graze.bench.report.Counters;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One step or frame of one contender, from the scene's new positions to the last answer. Advancing is not timed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls start() first.
public class StepBenchmark {
    /**
     * Every contender gets these before JMH's warm-up, which goes by the clock. However slow it is, a box at full speed
     * has then left its padding twice.
     */
    private static final int SETTLING_STEPS = 20;

    @Param("wander")
    public String scene;

    @Param("10000")
    public int actors;

    @Param("0")
    public int statics;

    @Param("GRAZE")
    public Contender contender;

    private final Tally tally = new Tally();
    private MeteredStep step;

    @Setup(Level.Trial)
    public void start() {
        step = new Workload(scene, actors, statics).start(contender, tally);
        step.play(SETTLING_STEPS);
    }

    @Setup(Level.Invocation)
    public void advance() {
        step.advance();
    }

    @Benchmark
    public long step(Counters counters) {
        counters.bytes += step.run();
        counters.calls++;
        return tally.sum();
    }
}
