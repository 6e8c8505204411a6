package dev.graze.examples.simulate;

import dev.graze.api.Aabb;
import dev.graze.examples.cli.Failure;
import dev.graze.examples.replay.Replay;
import dev.graze.examples.scene.Scene;
import dev.graze.examples.scene.Scenes;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What to play: a built-in scene, which has a seed, or a recording, whose extent is known in advance.
 *
 * @param name for programs
 * @param title for people
 */
record Source(
        String name,
        String title,
        Scene scene,
        int steps,
        @Nullable Long seed,
        @Nullable Aabb extent) {
    static Source builtIn(String name, @Nullable Integer actors, int steps, long seed) {
        try {
            Scene scene = Scenes.create(name, actors == null ? Scenes.defaultActors(name) : actors, seed);
            return new Source(name, name + ", seed " + seed, scene, steps, seed, null);
        } catch (IllegalArgumentException e) {
            throw new Failure(e);
        }
    }

    static Source recording(Path file, int maxSteps) {
        Replay replay = Replay.read(file);
        int steps = Math.min(maxSteps, replay.steps());
        return new Source("replay", "replay of " + file, replay, steps, null, replay.extent());
    }
}
