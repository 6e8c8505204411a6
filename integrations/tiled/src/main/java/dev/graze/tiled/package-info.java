/** Reads maps of the Tiled editor into colliders. Start at {@link dev.graze.tiled.TiledFile}. */
@NullMarked
package dev.graze.tiled;

import org.jspecify.annotations.NullMarked;
