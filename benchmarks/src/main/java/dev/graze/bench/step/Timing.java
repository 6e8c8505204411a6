package dev.graze.bench.step;

/** One contender's step on one workload: its mean time, the 99th percentile of its times, and its mean allocation. */
record Timing(Workload workload, Contender contender, double millis, double p99Millis, double bytes) {}
