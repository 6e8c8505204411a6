/** The time and allocation of a whole step, for Graze and its peers. */
@NullMarked
package dev.graze.bench.step;

import org.jspecify.annotations.NullMarked;
