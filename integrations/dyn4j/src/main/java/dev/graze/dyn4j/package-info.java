/** Graze's grid as the broadphases of a dyn4j world. */
@NullMarked
package dev.graze.dyn4j;

import org.jspecify.annotations.NullMarked;
