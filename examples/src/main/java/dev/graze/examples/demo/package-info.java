/** Demos with a window. */
@NullMarked
package dev.graze.examples.demo;

import org.jspecify.annotations.NullMarked;
