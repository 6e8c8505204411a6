/** What all commands share: one-line failures, output files and text for the terminal. */
@NullMarked
package dev.graze.examples.cli;

import org.jspecify.annotations.NullMarked;
