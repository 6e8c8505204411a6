package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.Shape;

/** How a game stores a scene that a test describes in pixels. */
enum Scale {
    PIXELS(1, 0, false),
    FLOATS(1, 0, true),
    METRES(0.1, -7.3, false),
    METRES_IN_FLOATS(1 / 32.0, 0, true),
    FAR(1, 1e9, false);

    final double unit;
    final boolean inFloats;
    private final double offset;

    Scale(double unit, double offset, boolean inFloats) {
        this.unit = unit;
        this.offset = offset;
        this.inFloats = inFloats;
    }

    static Scale of(int seed) {
        return values()[Math.floorMod(seed, values().length)];
    }

    /** Returns the world's coordinate of so many pixels. */
    double at(double pixels) {
        return offset + pixels * unit;
    }

    double pixels(double coordinate) {
        return (coordinate - offset) / unit;
    }

    /** Returns how many pixels a position may be off by rounding alone. */
    double rounding() {
        return inFloats ? 2e-4 : offset == 1e9 ? 1e-3 : 1e-7;
    }

    /** Sets a position back as the game would. */
    void store(Collider<?> collider) {
        if (inFloats) collider.setPosition((float) collider.x(), (float) collider.y());
    }

    Shape box(double width, double height) {
        return Shape.box(width * unit, height * unit);
    }

    Shape polygon(double... xy) {
        double[] scaled = xy.clone();
        for (int i = 0; i < xy.length; i++) scaled[i] *= unit;
        return Shape.polygon(scaled);
    }
}
