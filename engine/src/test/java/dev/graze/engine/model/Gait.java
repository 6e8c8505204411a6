package dev.graze.engine.model;

import dev.graze.api.Walker;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A walker's settings, and what it said of its footing when it was last walked or shoved. */
record Gait(Walker<Integer> walker, Map<Gait.Setting, Object> settings, List<Object> footing) {
    enum Setting {
        MAX_SLOPE(Walker::maxSlope, Math.toRadians(46)),
        SNAP_DISTANCE(Walker::snapDistance, Double.NaN),
        STEP_HEIGHT(Walker::stepHeight, 0.0),
        CORNER_NUDGE(Walker::cornerNudge, 0.0),
        LEDGE_NUDGE(Walker::ledgeNudge, 0.0),
        CARRIES_RIDERS(Walker::carriesRiders, false),
        TOP_DOWN(Walker::isTopDown, false),
        PUSHABLE(Walker::isPushable, false),
        FILTER(Walker::filter, null),
        UP_X(Walker::upX, 0.0),
        UP_Y(Walker::upY, null);

        private final Function<Walker<?>, Object> getter;
        private final Object byDefault;

        Setting(Function<Walker<?>, Object> getter, Object byDefault) {
            this.getter = getter;
            this.byDefault = byDefault;
        }
    }

    static Gait ofNew(Walker<Integer> walker, double up) {
        Map<Setting, Object> settings = new EnumMap<>(Setting.class);
        for (Setting each : Setting.values()) settings.put(each, each == Setting.UP_Y ? (Object) up : each.byDefault);
        return new Gait(walker, settings, List.of(false, 0.0, 0.0, false, 0.0, 0.0));
    }

    static Map<Setting, Object> settingsOf(Walker<?> walker) {
        Map<Setting, Object> settings = new EnumMap<>(Setting.class);
        for (Setting each : Setting.values()) settings.put(each, each.getter.apply(walker));
        return settings;
    }

    /** Leaves out the floor and being crushed, which also follow what becomes of other colliders. */
    static List<Object> footingOf(Walker<?> w) {
        return List.of(w.onWall(), w.wallNormalX(), w.wallNormalY(), w.onCeiling(), w.floorDx(), w.floorDy());
    }

    Gait with(Setting setting, Object value) {
        Map<Setting, Object> changed = new EnumMap<>(settings);
        changed.put(setting, value);
        return new Gait(walker, changed, footing);
    }

    Gait withCurrentFooting() {
        return new Gait(walker, settings, footingOf(walker));
    }
}
