/** What the example games share: their command, window, scripted run and GIF. */
@NullMarked
package dev.graze.examples.arcade;

import org.jspecify.annotations.NullMarked;
