package dev.graze.bench.report;

import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Measurements that are run together, and have one marked section of the performance page. */
public interface Suite {
    /** Returns the name of the suite and of its section. */
    String name();

    /** Measures, with a line of progress now and then, and returns the results as Markdown. */
    String measure(Consumer<String> progress) throws RunnerException;
}
