package dev.graze.examples.simulate;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.HdrHistogram.Histogram;

/** Measures the time that steps take, and what they allocate on this thread. */
final class Meter {
    private static final int SIGNIFICANT_DIGITS = 3;
    private static final double NANOS_PER_MILLI = 1e6;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Histogram nanos = new Histogram(SIGNIFICANT_DIGITS);
    private long bytes;

    void measure(Runnable step) {
        long bytesBefore = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        step.run();
        long elapsed = System.nanoTime() - start;
        bytes += threads.getCurrentThreadAllocatedBytes() - bytesBefore;
        nanos.recordValue(elapsed);
    }

    /** Forgets the steps so far. */
    void reset() {
        nanos.reset();
        bytes = 0;
    }

    double millisAt(double percentile) {
        return nanos.getValueAtPercentile(percentile) / NANOS_PER_MILLI;
    }

    double bytesPerStep() {
        return (double) bytes / nanos.getTotalCount();
    }
}
