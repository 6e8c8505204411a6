package dev.graze.bench.step;

/** The mean time and allocation of one contender's step on one workload. */
record Timing(Workload workload, Contender contender, double millis, double bytes) {}
