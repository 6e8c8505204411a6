/** Shapes from real art: see {@link dev.graze.outlines.Outlines}. */
@NullMarked
package dev.graze.outlines;

import org.jspecify.annotations.NullMarked;
