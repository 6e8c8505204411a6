/** What a step has found: its contacts, and their geometry as the game reads it. Not API. */
@NullMarked
package dev.graze.engine.contact;

import org.jspecify.annotations.NullMarked;
