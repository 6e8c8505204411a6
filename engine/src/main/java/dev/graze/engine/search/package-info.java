/** What is in a box or along a path. Not API. */
@NullMarked
package dev.graze.engine.search;

import org.jspecify.annotations.NullMarked;
