/** The narrowphase's algorithms, on plain numbers. Not API: anything here may change. */
@NullMarked
package dev.graze.narrow.internal;

import org.jspecify.annotations.NullMarked;
