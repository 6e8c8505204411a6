package dev.graze.engine.model;

import dev.graze.api.Subscription;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A listener as the model sees it: which events it wants, and which contacts are open to it. */
final class Hearer {
    enum Event {
        BEGIN,
        STAY,
        END
    }

    /** A pair in the order in which a listener gets it. */
    record Heard(Pair pair, boolean swapped) {}

    final Set<Event> wanted;

    /** By key, the last that it has heard, or would have if it wanted stays. */
    Map<Integer, Heard> open = new HashMap<>();

    Subscription subscription;
    boolean closed;

    /** Its two sets of layers, or null if it hears all. */
    final long[] layers;

    Hearer(Set<Event> wanted, long[] layers) {
        this.wanted = wanted;
        this.layers = layers;
    }

    /** Returns null if neither order matches. */
    Heard match(Pair pair) {
        if (layers == null || matches(pair.a, pair.b)) return new Heard(pair, false);
        return matches(pair.b, pair.a) ? new Heard(pair, true) : null;
    }

    private boolean matches(Body a, Body b) {
        return (a.layers & layers[0]) != 0 && (b.layers & layers[1]) != 0;
    }

    @Override
    public String toString() {
        return "listener for " + wanted + " on layers " + Arrays.toString(layers);
    }
}
