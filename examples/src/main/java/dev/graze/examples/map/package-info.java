/** The {@code map} command: a Tiled map or an LDtk level as a summary, a table, a picture, or a place to walk in. */
@NullMarked
package dev.graze.examples.map;

import org.jspecify.annotations.NullMarked;
