/** Rules that Graze's modules share. Not API: anything here may change. */
@NullMarked
package dev.graze.api.internal;

import org.jspecify.annotations.NullMarked;
