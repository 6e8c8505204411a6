/** A networked game that hides late inputs by rolling back. */
@NullMarked
package dev.graze.examples.rollback;

import org.jspecify.annotations.NullMarked;
