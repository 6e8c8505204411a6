package dev.graze.bench.task;

import com.sun.management.ThreadMXBean;
import dev.graze.bench.report.Counters;
import java.lang.management.ManagementFactory;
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

/** One run of one library's job. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls start() first.
public class TaskBenchmark {
    @Param("BOX")
    public Task task;

    @Param("GRAZE")
    public Library library;

    @Param("10000")
    public int actors;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private Job job;

    @Setup(Level.Trial)
    public void start() {
        job = task.start(library, actors);
    }

    @Setup(Level.Invocation)
    public void advance() {
        job.advance();
    }

    @Benchmark
    public double run(Counters counters) {
        long before = threads.getCurrentThreadAllocatedBytes();
        double sum = job.run();
        counters.bytes += threads.getCurrentThreadAllocatedBytes() - before;
        counters.calls++;
        return sum;
    }
}
