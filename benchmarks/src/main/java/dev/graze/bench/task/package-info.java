/** The suites that time one job at a time, from queries to saving. Start at {@link dev.graze.bench.task.Task}. */
@NullMarked
package dev.graze.bench.task;

import org.jspecify.annotations.NullMarked;
