/** {@code graze world}: a look into a saved world. */
@NullMarked
package dev.graze.examples.world;

import org.jspecify.annotations.NullMarked;
