/** The sorted grid, on plain arrays. Not API: anything here may change. */
@NullMarked
package dev.graze.grid.internal;

import org.jspecify.annotations.NullMarked;
