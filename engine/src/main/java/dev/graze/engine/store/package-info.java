/** The colliders' settings in arrays by id, the free ids and the changed ids. Not API. */
@NullMarked
package dev.graze.engine.store;

import org.jspecify.annotations.NullMarked;
