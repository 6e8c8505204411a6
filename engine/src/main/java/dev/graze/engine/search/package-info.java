/** The indexes that find what is in a box, along a path or near a point. Not API. */
@NullMarked
package dev.graze.engine.search;

import org.jspecify.annotations.NullMarked;
