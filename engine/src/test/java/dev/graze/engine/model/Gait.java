package dev.graze.engine.model;

import dev.graze.api.Walker;
import java.util.ArrayList;
import java.util.List;

/** A walker's settings, and what it said of its footing when it was last walked or shoved. */
record Gait(Walker<Integer> walker, List<Double> settings, List<Object> footing) {
    static final List<Double> DEFAULTS = List.of(Math.toRadians(46), Double.NaN, 0.0, 0.0);

    static List<Double> settingsOf(Walker<?> walker) {
        return List.of(walker.maxSlope(), walker.snapDistance(), walker.stepHeight(), walker.cornerNudge());
    }

    /** Leaves out the floor and being crushed, which also follow what becomes of other colliders. */
    static List<Object> footingOf(Walker<?> walker) {
        return List.of(walker.wallDirection(), walker.onCeiling(), walker.floorDx(), walker.floorDy());
    }

    Gait withSetting(int index, double value) {
        List<Double> changed = new ArrayList<>(settings);
        changed.set(index, value);
        return new Gait(walker, changed, footing);
    }

    Gait withCurrentFooting() {
        return new Gait(walker, settings, footingOf(walker));
    }
}
