package dev.graze.levels;

import dev.graze.api.Collider;
import dev.graze.api.Side;

/** Whether and how a piece of a level blocks: its role, if it is loaded. */
public enum Blocking {
    SOLID,
    SENSOR,
    ONE_WAY;

    void applyTo(Collider<?> collider, Side side) {
        if (this == SENSOR) collider.setSensor(true);
        if (this == ONE_WAY) collider.setOneWay(side);
    }
}
