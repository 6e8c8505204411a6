/** Walkers and the platforms that carry them. Not API. */
@NullMarked
package dev.graze.engine.walk;

import org.jspecify.annotations.NullMarked;
