package dev.graze.narrow.internal;

import dev.graze.api.Side;
import dev.graze.api.YAxis;

/** On which normals a one-way collider blocks a mover. Mutable. */
public final class OneWayRule {
    /** For a mover that is no walker: no normal rises so much. */
    public static final double NO_FLOORS = 2;

    /** A one-way top also blocks wherever its normal rises by at least this, as a walker's floor does. */
    public double leastRise = NO_FLOORS;

    private final YAxis axis;

    /** Makes the rule of a mover that is no walker. */
    public OneWayRule(YAxis axis) {
        this.axis = axis;
    }

    /** Returns whether a collider that is one-way on a side blocks on a normal. */
    public boolean blocks(Side side, double normalX, double normalY) {
        return Sides.ofNormal(normalX, normalY, axis) == side
                || (side == Side.TOP && normalY * Sides.up(axis) >= leastRise);
    }
}
