package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Shape;

/** What a game has set on a child. */
record Attachment(
        Collider<Integer> parent, double offsetX, double offsetY, Shape shape, double rotation, boolean enabled) {
    Attachment withPose(Shape newShape, double radians) {
        return new Attachment(parent, offsetX, offsetY, newShape, radians, enabled);
    }

    Attachment withEnabled(boolean isOn) {
        return new Attachment(parent, offsetX, offsetY, shape, rotation, isOn);
    }
}
