/** Attached colliders. It places children as a game would by hand, so the step knows nothing of them. */
@NullMarked
package dev.graze.engine.attach;

import org.jspecify.annotations.NullMarked;
