/** Queries, their results and debug drawing. Not API. */
@NullMarked
package dev.graze.engine.query;

import org.jspecify.annotations.NullMarked;
