package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;

/** Circles that steer, and any number of round, static sensors. Each one's box is the square around it. */
public final class Circles extends Wander {
    private static final int SENSOR_DIAMETER = 48;

    Circles(int actors, int sensors, long seed) {
        super(actors, sensors, seed);
        for (int i = 0; i < actors; i++) boxes.height[i] = boxes.width[i];
        for (int i = actors; i < boxes.count; i++) {
            boxes.setSize(i, SENSOR_DIAMETER, SENSOR_DIAMETER);
            arena.place(boxes, i, random);
        }
    }

    @Override
    Shape shape(double width, double height) {
        return Shape.circle(width / 2);
    }

    @Override
    void prepare(Collider<?> collider, int index) {
        collider.setPosition(boxes.centreX(index), boxes.centreY(index));
        collider.setSensor(boxes.isStatic(index));
    }

    @Override
    void place(World<?> world) {
        for (int i = 0; i < boxes.movers; i++) collider(i).setPosition(boxes.centreX(i), boxes.centreY(i));
    }
}
