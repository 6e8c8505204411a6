package dev.graze.bench.task;

import dev.graze.api.ContactListener;
import dev.graze.api.Snapshot;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Scenes;
import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** Steps, snapshots and restores of a scene of boxes with one listener. The scene is {@code swarm} by default. */
final class SwarmJobs {
    private static final int FRAMES_BACK = 8;
    private static final int SETTLING_FRAMES = 30;

    private final World<String> world;
    private final BoxScene scene;
    private final Snapshot[] ring = new Snapshot[FRAMES_BACK];
    private int frame;
    private long regions;

    SwarmJobs(int actors, int threads) {
        this("swarm", actors, threads);
    }

    SwarmJobs(String name, int actors, int threads) {
        world = Graze.builder().executor(new ForkJoinPool(1), threads).build();
        scene = Scenes.boxes(name, actors, 1);
        scene.populate(world);
        world.addListener(
                ContactListener.onBegin(contact -> regions += contact.region().code()));
        for (int i = 0; i < SETTLING_FRAMES; i++) play();
    }

    Job steps() {
        return job(scene::advance, scene::frame);
    }

    /** Every actor has moved since the last snapshot. */
    Job snapshots() {
        Arrays.setAll(ring, slot -> world.snapshot());
        return job(this::play, this::save);
    }

    /** Every actor has moved since the snapshot. */
    Job restores() {
        Arrays.setAll(ring, slot -> world.snapshot());
        Runnable playOn = () -> {
            for (int i = 0; i < FRAMES_BACK; i++) {
                play();
                save();
            }
        };
        return job(playOn, () -> world.restore(ring[frame % FRAMES_BACK]));
    }

    /** A restore, and the same 8 frames again, each with its snapshot. */
    Job replays() {
        int[] ids = IntStream.range(0, scene.actors()).toArray();
        double[][] xs = new double[FRAMES_BACK][];
        double[][] ys = new double[FRAMES_BACK][];
        for (int i = 0; i < FRAMES_BACK; i++) {
            ring[i] = world.snapshot();
            play();
            xs[i] = scene.boxes().x.clone();
            ys[i] = scene.boxes().y.clone();
        }
        return () -> {
            world.restore(ring[0]);
            for (int i = 0; i < FRAMES_BACK; i++) {
                world.snapshot(ring[i]);
                world.setPositions(ids, xs[i], ys[i], ids.length);
                world.step();
            }
            return regions;
        };
    }

    private void play() {
        scene.advance();
        scene.frame();
    }

    private void save() {
        world.snapshot(ring[frame % FRAMES_BACK]);
        frame++;
    }

    private Job job(Runnable untimed, Runnable timed) {
        return new Job() {
            @Override
            public void advance() {
                untimed.run();
            }

            @Override
            public double run() {
                timed.run();
                return regions;
            }
        };
    }
}
