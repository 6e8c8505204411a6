/** Worlds, colliders, shapes, contacts and listeners. Start at {@link dev.graze.api.World}. */
@NullMarked
package dev.graze.api;

import org.jspecify.annotations.NullMarked;
