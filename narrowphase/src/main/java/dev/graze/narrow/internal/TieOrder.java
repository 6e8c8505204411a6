package dev.graze.narrow.internal;

import dev.graze.api.YAxis;

/** Which of two equally good normals wins, by the rules of {@link Sides}. Mutable. */
final class TieOrder {
    /** Whether the normals will be turned round afterwards, to be the obstacle's. */
    boolean isMirrored;

    final YAxis axis;

    TieOrder(YAxis axis) {
        this.axis = axis;
    }

    boolean wins(double x, double y, double otherX, double otherY) {
        return isMirrored ? Sides.winsTie(-x, -y, -otherX, -otherY, axis) : Sides.winsTie(x, y, otherX, otherY, axis);
    }

    int compareUpward(double normalY, double otherY) {
        return Sides.compareUpward(isMirrored ? -normalY : normalY, isMirrored ? -otherY : otherY, axis);
    }
}
