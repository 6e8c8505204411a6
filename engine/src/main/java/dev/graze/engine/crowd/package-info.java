/** Crowds, whose members push each other aside, and free places to spawn them. */
@NullMarked
package dev.graze.engine.crowd;

import org.jspecify.annotations.NullMarked;
