/** Programs whose output {@code .ci/portable} compares between the JVM, JavaScript and a shrunk jar. */
@NullMarked
package dev.graze.portable;

import org.jspecify.annotations.NullMarked;
