/** Swept moves, their responses, and pushing out. Not API. */
@NullMarked
package dev.graze.engine.move;

import org.jspecify.annotations.NullMarked;
