/** What rollback needs of each owner of arrays: saving, restoring and hashing. */
@NullMarked
package dev.graze.engine.state;

import org.jspecify.annotations.NullMarked;
