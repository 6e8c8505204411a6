/**
 * Two grids that need no world bounds and no tuning: one that finds all pairs at once, and one that is kept and
 * searched.
 */
@NullMarked
package dev.graze.grid;

import org.jspecify.annotations.NullMarked;
