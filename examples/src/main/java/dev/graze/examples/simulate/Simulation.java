package dev.graze.examples.simulate;

import dev.graze.api.World;
import dev.graze.examples.cli.Failure;
import dev.graze.examples.scene.Scene;
import java.util.List;
import java.util.function.IntConsumer;

/** Plays a scene in a world. Only {@link Scene#frame()} is measured: the engine's share, with its events. */
final class Simulation {
    private static final int WARM_UP_ONE_IN = 3;

    private final Scene scene;
    private final World<Object> world;
    private final int steps;
    private final Tally tally = new Tally();
    private final Meter meter = new Meter();

    Simulation(Scene scene, World<Object> world, int steps) {
        this.scene = scene;
        this.world = world;
        this.steps = steps;
        scene.populate(world);
        world.addListener(tally);
    }

    /** Runs all steps, and after each tells the observers its number, from 1. */
    void run(List<IntConsumer> observers) {
        Runnable frame = scene::frame;
        for (int done = 0; done < steps; done++) {
            if (done == warmUpSteps()) meter.reset();
            scene.advance();
            try {
                meter.measure(frame);
            } catch (IllegalStateException tooManyContacts) {
                throw new Failure("step " + (done + 1) + ": " + tooManyContacts.getMessage());
            }
            tally.endStep(world.stats());
            for (IntConsumer observer : observers) observer.accept(done + 1);
        }
    }

    int actors() {
        return scene.actors();
    }

    int steps() {
        return steps;
    }

    /** Returns how many of the first steps go unmeasured, while the JIT and the buffers settle. */
    int warmUpSteps() {
        return steps / WARM_UP_ONE_IN;
    }

    Tally tally() {
        return tally;
    }

    Meter meter() {
        return meter;
    }
}
