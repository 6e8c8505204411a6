/** The time and allocation of queries, tile layers and shapes, for Graze and its peers. */
@NullMarked
package dev.graze.bench.task;

import org.jspecify.annotations.NullMarked;
