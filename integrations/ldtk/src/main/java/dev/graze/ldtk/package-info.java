/** Reads projects of the LDtk editor into colliders. Start at {@link dev.graze.ldtk.LdtkFile}. */
@NullMarked
package dev.graze.ldtk;

import org.jspecify.annotations.NullMarked;
