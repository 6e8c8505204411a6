package dev.graze.bench.step;

import dev.graze.bench.frame.Game;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Scenes;

/** A scene in one size: a row of the table. Only {@code level} has a number of statics; for the others it is 0. */
record Workload(String scene, int actors, int statics) {
    static final String LEVEL = "level";

    /** In place of a scene's name: the whole frame of a {@link Game}. */
    static final String FRAME = "frame";

    private static final long SEED = 1;

    BoxScene create() {
        return statics > 0 ? Scenes.level(actors, statics, SEED) : Scenes.boxes(scene, actors, SEED);
    }

    /** Sets a contender to work on a fresh copy. A frame adds up its own answers, and leaves the listener alone. */
    MeteredStep start(Contender contender, Listener listener) {
        if (scene.equals(FRAME)) {
            Game game = new Game(actors, SEED);
            return new MeteredStep(game.scene(), contender.start(game)::run);
        }
        BoxScene boxes = create();
        return new MeteredStep(boxes, contender.start(boxes, listener));
    }
}
