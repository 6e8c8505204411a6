/** Finds and keeps this step's and the last step's pairs. Not API. */
@NullMarked
package dev.graze.engine.contact;

import org.jspecify.annotations.NullMarked;
