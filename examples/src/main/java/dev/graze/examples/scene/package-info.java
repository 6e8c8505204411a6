/** Seeded scenes, shared by the simulation and the benchmarks. Start at {@link dev.graze.examples.scene.Scenes}. */
@NullMarked
package dev.graze.examples.scene;

import org.jspecify.annotations.NullMarked;
