/** The incremental grid, behind {@code GridIndex} and a world's queries. Not API: anything here may change. */
@NullMarked
package dev.graze.grid.internal.index;

import org.jspecify.annotations.NullMarked;
