package dev.graze.bench.step;

import dev.graze.bench.report.Figures;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Scenes;

/** A scene in one size: a row of the table. Only {@code level} has a number of statics; for the others it is 0. */
record Workload(String scene, int actors, int statics) {
    static final String LEVEL = "level";
    static final int SMALL_LEVEL = Scenes.LEVEL_STATICS / 10;

    private static final long SEED = 1;

    BoxScene create() {
        return statics > 0 ? Scenes.level(actors, statics, SEED) : Scenes.boxes(scene, actors, SEED);
    }

    String title() {
        return statics > 0 ? scene + ", " + Figures.whole(statics) + " statics" : scene;
    }
}
