package dev.graze.bench.peer;

import dev.graze.api.YAxis;
import dev.graze.examples.scene.BoxScene;
import dev.graze.narrow.internal.Sides;

/** Turns a peer's pairs into events. The region comes from Graze's own code, so it costs every contender the same. */
final class Reporter {
    private final BoxScene scene;
    private final boolean reacts;
    private final Rects exact;
    private final Events events;

    Reporter(BoxScene scene, Rects exact, Events events) {
        this.scene = scene;
        this.reacts = scene.reactsToContacts();
        this.exact = exact;
        this.events = events;
    }

    void begin(int a, int b) {
        double x = Sides.centre(exact.minX(a), exact.maxX(a));
        double y = Sides.centre(exact.minY(a), exact.maxY(a));
        events.begin(a, b, Sides.region(x, y, exact.minX(b), exact.minY(b), exact.maxX(b), exact.maxY(b), YAxis.DOWN));
        stay(a, b);
    }

    void stay(int a, int b) {
        if (reacts) scene.touch(a, b);
        events.touch(a, b);
    }

    void end(int a, int b) {
        events.end(a, b);
    }
}
