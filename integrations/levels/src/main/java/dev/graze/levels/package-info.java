/** Files, JSON, limits and the adding of colliders, for the readers of Tiled and LDtk. It is no API. */
@NullMarked
package dev.graze.levels;

import org.jspecify.annotations.NullMarked;
