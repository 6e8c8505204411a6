/** Exact tests that need no world. */
@NullMarked
package dev.graze.narrow;

import org.jspecify.annotations.NullMarked;
