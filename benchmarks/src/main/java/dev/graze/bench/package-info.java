/** The benchmark command and its suites. */
@NullMarked
package dev.graze.bench;

import org.jspecify.annotations.NullMarked;
