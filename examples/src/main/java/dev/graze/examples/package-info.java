/** The command line of the examples. */
@NullMarked
package dev.graze.examples;

import org.jspecify.annotations.NullMarked;
