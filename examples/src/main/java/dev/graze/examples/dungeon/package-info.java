/** A small game that is seen from above. Read {@code Level}, then {@code Game}: the rest draws and plays it. */
@NullMarked
package dev.graze.examples.dungeon;

import org.jspecify.annotations.NullMarked;
