package dev.graze.bench.peer;

import dev.graze.examples.scene.BoxScene;

/** Turns a peer's pairs into events. */
final class Reporter {
    private final BoxScene scene;
    private final boolean reacts;
    private final ExactTest shapes;
    private final Events events;

    Reporter(BoxScene scene, ExactTest shapes, Events events) {
        this.scene = scene;
        this.reacts = scene.reactsToContacts();
        this.shapes = shapes;
        this.events = events;
    }

    void begin(int a, int b) {
        events.begin(a, b, shapes.region(a, b));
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
