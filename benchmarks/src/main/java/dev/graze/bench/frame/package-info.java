/** A whole frame of a game, for Graze and for its peers. */
@NullMarked
package dev.graze.bench.frame;

import org.jspecify.annotations.NullMarked;
