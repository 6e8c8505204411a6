/** The {@code map} command: a Tiled map as a summary, a table, a picture, or a level to walk in. */
@NullMarked
package dev.graze.examples.map;

import org.jspecify.annotations.NullMarked;
