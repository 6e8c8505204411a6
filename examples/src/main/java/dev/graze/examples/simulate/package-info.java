/** The headless simulation: its loop, its measurements and its all-pairs check. */
@NullMarked
package dev.graze.examples.simulate;

import org.jspecify.annotations.NullMarked;
