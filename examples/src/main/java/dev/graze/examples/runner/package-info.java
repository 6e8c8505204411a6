/** A small side-scrolling game. Read {@code Level}, {@code Hero} and {@code Game}: the rest draws and plays it. */
@NullMarked
package dev.graze.examples.runner;

import org.jspecify.annotations.NullMarked;
