/** What rollback and saved worlds need of each owner of arrays: pages, hashes, and the bytes of a file. */
@NullMarked
package dev.graze.engine.state;

import org.jspecify.annotations.NullMarked;
