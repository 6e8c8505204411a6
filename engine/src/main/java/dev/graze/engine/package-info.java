/** Makes worlds. Start at {@link dev.graze.engine.Graze}; the packages below this one are not API. */
@NullMarked
package dev.graze.engine;

import org.jspecify.annotations.NullMarked;
