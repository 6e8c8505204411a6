package dev.graze.bench.step;

import com.sun.management.ThreadMXBean;
import dev.graze.examples.scene.BoxScene;
import java.lang.management.ManagementFactory;

/** Runs steps and reads their allocation off the thread's own counter, which is exact to the byte. */
final class MeteredStep {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final BoxScene scene;
    private final Stepper stepper;

    MeteredStep(BoxScene scene, Stepper stepper) {
        if (!threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("this JVM does not count the bytes that a thread allocates");
        }
        this.scene = scene;
        this.stepper = stepper;
    }

    /** Moves the actors, which is the game's work and no contender's. */
    void advance() {
        scene.advance();
    }

    /** Pushes and steps, and returns the bytes allocated. A push that adds boxes makes handles, and is not counted. */
    long run() {
        boolean adds = scene.replacedCount() > 0;
        if (adds) stepper.push();
        long before = threads.getCurrentThreadAllocatedBytes();
        if (!adds) stepper.push();
        stepper.step();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    /** Advances the scene and runs a step, many times, and returns the bytes that the steps allocated. */
    long play(int steps) {
        long bytes = 0;
        for (int i = 0; i < steps; i++) {
            advance();
            bytes += run();
        }
        return bytes;
    }
}
