package dev.graze.levels;

import dev.graze.api.Collider;
import dev.graze.api.Side;

/** What a piece of a level becomes. */
public enum Blocking {
    SOLID,
    SENSOR,
    ONE_WAY;

    void giveTo(Collider<?> collider, Side side) {
        if (this == SENSOR) collider.setSensor(true);
        if (this == ONE_WAY) collider.setOneWay(side);
    }
}
