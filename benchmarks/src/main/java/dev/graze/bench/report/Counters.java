package dev.graze.bench.report;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Totals over the measured iteration, which JMH carries out of the forked JVM under the names of these fields. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Counters {
    /** The calls of the benchmark method. */
    public long calls;

    /** What those calls allocated on their own thread. */
    public long bytes;
}
