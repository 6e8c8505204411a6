/** Finds the pairs whose bounds may touch. It knows no shapes, and never calls the narrowphase. Not API. */
@NullMarked
package dev.graze.engine.pair;

import org.jspecify.annotations.NullMarked;
