/** The plug point for a broadphase of your own. Start at {@link dev.graze.spi.Broadphase}. */
@NullMarked
package dev.graze.spi;

import org.jspecify.annotations.NullMarked;
