package dev.graze.engine;

import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.Envelope;
import dev.graze.engine.store.Settings;
import dev.graze.internal.ParallelFor;
import dev.graze.spi.Broadphase;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes worlds: {@link #world()} for the defaults, {@link #builder()} for anything else. */
public final class Graze {
    private Graze() {}

    /** Returns an empty world in which y grows downwards and touching counts. */
    public static <T extends @Nullable Object> World<T> world() {
        return builder().build();
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** The options of a world. One builder may build any number of worlds, which share nothing. */
    public static final class Builder {
        private YAxis yAxis = YAxis.DOWN;
        private boolean touchingCounts = true;
        private double cellSize = Settings.AUTOMATIC;
        private int maxContacts = Settings.AUTOMATIC;
        private @Nullable Supplier<? extends Broadphase> broadphase;

        private Executor executor = Runnable::run;
        private int threads = 1;
        private int grain = ParallelFor.DEFAULT_GRAIN;
        private boolean takesShortCuts = true;

        private Builder() {}

        /** Sets which way y grows, and so which side is the top. Default: {@link YAxis#DOWN}. */
        public Builder yAxis(YAxis yAxis) {
            this.yAxis = Require.present("yAxis", yAxis);
            return this;
        }

        /** Sets whether shapes that only share a boundary have a contact. Sensors never do. Default: true. */
        public Builder touchingCounts(boolean touchingCounts) {
            this.touchingCounts = touchingCounts;
            return this;
        }

        /**
         * Gives the grid a hint for its finest cells: about the size of a typical collider, in the world's unit. It is
         * followed as far as a factor of 4 from the grid's own choice, and changes the speed, never the results.
         * Default: the grid chooses, and chooses again as the scene changes.
         *
         * @throws IllegalArgumentException if it is not finite and above 0
         */
        public Builder cellSize(double cellSize) {
            this.cellSize = Require.positive("cellSize", cellSize);
            return this;
        }

        /**
         * Sets how many pairs may touch, counted before the pair filter, until a step is refused. It turns a pile-up
         * into an error rather than a hang. Default: a million, or 16 per collider if that is more.
         *
         * @throws IllegalArgumentException if it is below 1
         */
        public Builder maxContacts(int maxContacts) {
            if (maxContacts < 1) throw Require.refusal("maxContacts", "at least 1", maxContacts);
            this.maxContacts = maxContacts;
            return this;
        }

        /** Sets what finds the pairs among moving colliders; it is asked once per world. Default: the uniform grid. */
        public Builder broadphase(Supplier<? extends Broadphase> broadphase) {
            this.broadphase = Require.present("broadphase", broadphase);
            return this;
        }

        /**
         * Lets a large step share its work between the caller and a pool, which the game owns and shuts down. Results
         * are those of one thread, and listeners and filters still run on the caller's. A small world never uses the
         * pool, and one that is busy or shut down only costs speed. A game's own {@link #broadphase} does not get it.
         * Default: no pool.
         *
         * @param executor must not block in {@code execute}
         * @param threads how many threads work at once, the caller's included
         * @throws IllegalArgumentException if that is below 1
         */
        public Builder executor(Executor executor, int threads) {
            Require.present("executor", executor);
            this.threads = ParallelFor.requireThreads(threads);
            this.executor = executor;
            return this;
        }

        /** Sets the least work that goes to another thread, so that tests can make a small world use its pool. */
        Builder grain(int boxes) {
            grain = boxes;
            return this;
        }

        /** Makes moves and rays take the general path, so that tests can hold the short cuts against it. */
        Builder withoutShortCuts() {
            takesShortCuts = false;
            return this;
        }

        /** Returns a new, empty world. */
        public <T extends @Nullable Object> World<T> build() {
            return build(yAxis, touchingCounts);
        }

        /**
         * Returns the world that {@link World#write} wrote, with the same ids, contacts and checksum, and with no
         * listeners and no filters. Its y axis and {@code touchingCounts} are its own; this builder gives the rest. The
         * stream is left open, and no byte past the world's end is read.
         *
         * @param data is called for each call of the writer, in the same order, once the whole file has been checked
         * @throws IOException from the stream or the data, and for a file that is damaged, cut short or of a newer
         *     format
         */
        public <T extends @Nullable Object> World<T> read(InputStream in, World.DataReader<T> data) throws IOException {
            Require.present("data", data);
            BodyInput body = Envelope.read(Require.present("in", in));
            GrazeWorld<T> world = build(body.getFlag() ? YAxis.UP : YAxis.DOWN, body.getFlag());
            world.read(body, data);
            return world;
        }

        private <T extends @Nullable Object> GrazeWorld<T> build(YAxis axis, boolean countsTouching) {
            return new GrazeWorld<>(
                    new Settings(axis, countsTouching, cellSize, maxContacts, takesShortCuts),
                    newBroadphase(),
                    new ParallelFor(executor, threads, grain));
        }

        private @Nullable Broadphase newBroadphase() {
            return broadphase == null ? null : Require.present("the supplied broadphase", broadphase.get());
        }
    }
}
