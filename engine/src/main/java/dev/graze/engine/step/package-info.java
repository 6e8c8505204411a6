/** The step, stage by stage. Start at {@link dev.graze.engine.step.Step}. Not API. */
@NullMarked
package dev.graze.engine.step;

import org.jspecify.annotations.NullMarked;
