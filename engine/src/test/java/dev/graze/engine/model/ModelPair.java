package dev.graze.engine.model;

import dev.graze.api.YAxis;
import java.util.Comparator;

/** All that is known of two touching colliders at the moment of detection, in the default order. */
record ModelPair(Key key, ModelContact forward, ModelContact backward, long layersOfA, long layersOfB) {
    /** What makes a contact the same one as in an earlier step. */
    record Key(ModelCollider low, int lifeOfLow, ModelCollider high, int lifeOfHigh) {
        static final Comparator<Key> BY_IDS =
                Comparator.<Key>comparingInt(key -> key.low.id()).thenComparingInt(key -> key.high.id());

        boolean isInterrupted() {
            return low.life() != lifeOfLow || high.life() != lifeOfHigh;
        }

        boolean has(ModelCollider collider) {
            return low == collider || high == collider;
        }
    }

    /** Returns the pair, or null if the two have no contact, whatever the pair filter says. */
    static ModelPair detect(ModelCollider low, ModelCollider high, YAxis axis, boolean touchingCounts) {
        if (low.maxX() < high.minX() || high.maxX() < low.minX()) return null;
        if (low.maxY() < high.minY() || high.maxY() < low.minY()) return null;
        if (!low.isEnabled() || !high.isEnabled() || (low.isStatic() && high.isStatic())) return null;
        if ((low.mask() & high.layers()) == 0 || (high.mask() & low.layers()) == 0) return null;
        ModelCollider a = low.isStatic() ? high : low;
        ModelCollider b = low.isStatic() ? low : high;
        ModelContact forward = ModelContact.of(a, b, axis);
        if (forward.depth() == 0 && (!touchingCounts || a.isSensor() || b.isSensor())) return null;
        Key key = new Key(low, low.life(), high, high.life());
        return new ModelPair(key, forward, ModelContact.of(b, a, axis), a.layers(), b.layers());
    }

    /** Returns the contact as a layered listener gets it, or null if neither order matches. */
    ModelContact between(long layersA, long layersB) {
        if ((layersOfA & layersA) != 0 && (layersOfB & layersB) != 0) return forward;
        return (layersOfB & layersA) != 0 && (layersOfA & layersB) != 0 ? backward : null;
    }
}
