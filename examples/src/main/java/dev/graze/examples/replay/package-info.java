/** Reads a user's recording and plays it as a scene. */
@NullMarked
package dev.graze.examples.replay;

import org.jspecify.annotations.NullMarked;
