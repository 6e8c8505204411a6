/** Other libraries, each made to do a whole step with its events. */
@NullMarked
package dev.graze.bench.peer;

import org.jspecify.annotations.NullMarked;
