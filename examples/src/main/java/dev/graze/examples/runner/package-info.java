/** A small side-scrolling game. Read {@code Level}, then {@code Game}: the rest draws it and presses its keys. */
@NullMarked
package dev.graze.examples.runner;

import org.jspecify.annotations.NullMarked;
