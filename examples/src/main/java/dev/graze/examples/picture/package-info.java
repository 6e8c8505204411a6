/** Draws a world and its contacts with Java2D: into a window, or into PNG and GIF files. */
@NullMarked
package dev.graze.examples.picture;

import org.jspecify.annotations.NullMarked;
