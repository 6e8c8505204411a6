package dev.graze.bench.frame;

import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Scenes;
import java.util.Random;

/**
 * What a frame works on: steering circles, sensors and walls. Nothing responds to a contact, so every contender gets
 * the same input in every frame.
 */
public final class Game {
    private static final int ACTORS_PER_SENSOR = 10;
    private static final double SIGHT = 256;

    final BoxScene scene;
    final Walls walls;

    /** The path of each actor's ray. */
    final double[] sightX, sightY;

    public Game(int actors, long seed) {
        scene = Scenes.circles(actors, Math.max(1, actors / ACTORS_PER_SENSOR), seed);
        // Another stream than the scene's, so that walls do not follow the actors' places.
        Random random = new Random(~seed);
        walls = new Walls(scene.boxes(), random);
        sightX = new double[actors];
        sightY = new double[actors];
        for (int i = 0; i < actors; i++) {
            double angle = 2 * Math.PI * random.nextDouble();
            sightX[i] = SIGHT * StrictMath.cos(angle);
            sightY[i] = SIGHT * StrictMath.sin(angle);
        }
    }

    /** Returns the circles and sensors. Advance them before each frame. */
    public BoxScene scene() {
        return scene;
    }
}
