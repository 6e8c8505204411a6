package dev.graze.bench.step;

import dev.graze.examples.scene.BoxScene;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One step of one contender: from the scene's new positions to the last event. Advancing the scene is not timed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls start() first.
public class StepBenchmark {
    /** Before JMH's warm-up, which goes by the clock: even a slow contender's boxes leave their padding often. */
    private static final int SETTLING_STEPS = 50;

    /** Enough for a box at full speed to leave its padding twice. A slow peer stops here once its time is up. */
    private static final int FEWEST_SETTLING_STEPS = 18;

    private static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(2);

    @Param("swarm")
    public String scene;

    @Param("10000")
    public int actors;

    @Param("0")
    public int statics;

    @Param("GRAZE")
    public Contender contender;

    private final Tally tally = new Tally();
    private BoxScene playing;
    private MeteredStep step;

    /** Totals over the measured iterations, which JMH carries out of the forked JVM. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Counters {
        public long steps;
        public long bytes;
    }

    @Setup(Level.Trial)
    public void start() {
        playing = new Workload(scene, actors, statics).create();
        step = new MeteredStep(playing, contender.start(playing, tally));
        long start = System.nanoTime();
        step.play(FEWEST_SETTLING_STEPS);
        for (int done = FEWEST_SETTLING_STEPS; done < SETTLING_STEPS; done++) {
            if (contender != Contender.GRAZE && System.nanoTime() - start > SETTLING_NANOS) break;
            step.play(1);
        }
    }

    @Setup(Level.Invocation)
    public void advance() {
        playing.advance();
    }

    @Benchmark
    public long step(Counters counters) {
        counters.bytes += step.run();
        counters.steps++;
        return tally.sum();
    }
}
