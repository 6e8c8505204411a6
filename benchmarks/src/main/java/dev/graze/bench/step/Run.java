package dev.graze.bench.step;

import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** One contender on one workload: a cell of the table. */
record Run(Workload workload, Contender contender) {
    ChainedOptionsBuilder options() {
        return new OptionsBuilder()
                .include(StepBenchmark.class.getName())
                .param("scene", workload.scene())
                .param("actors", Integer.toString(workload.actors()))
                .param("statics", Integer.toString(workload.statics()))
                .param("contender", contender.name());
    }
}
