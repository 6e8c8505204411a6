/** What all commands share: one-line failures and output files. */
@NullMarked
package dev.graze.examples.cli;

import org.jspecify.annotations.NullMarked;
