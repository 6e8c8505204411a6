/** The cells and the palettes of tile layers. Not API. */
@NullMarked
package dev.graze.engine.tile;

import org.jspecify.annotations.NullMarked;
