/** A game with a crowd of 10,000. Read {@code Game}, and {@code Chasers} among the scenes. */
@NullMarked
package dev.graze.examples.horde;

import org.jspecify.annotations.NullMarked;
