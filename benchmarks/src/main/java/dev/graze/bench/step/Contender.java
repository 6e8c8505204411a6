package dev.graze.bench.step;

import dev.graze.api.World;
import dev.graze.bench.frame.Frame;
import dev.graze.bench.frame.Game;
import dev.graze.bench.frame.GrazeFrame;
import dev.graze.bench.frame.PeerFrame;
import dev.graze.bench.peer.Events;
import dev.graze.bench.peer.Peer;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.BoxScene;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Graze and what it is measured against. */
public enum Contender {
    GRAZE("Graze"),
    JTS("JTS"),
    DYN4J_TREE("dyn4j"),
    DYN4J_SAP("dyn4j"),
    JBOX2D("JBox2D"),
    HASH_GRID("Hash grid");

    private static final int LARGEST_FOR_PEERS = 100_000;

    private final String column;

    Contender(String column) {
        this.column = column;
    }

    /** Returns the name on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The heading of its column, which shows the fastest of the contenders that share it. */
    String column() {
        return column;
    }

    boolean isLibrary() {
        return this != GRAZE && this != HASH_GRID;
    }

    /** Whether it runs by default. Each update of Sap is linear, and a million boxes can take a peer seconds. */
    boolean suits(Workload workload) {
        return this == GRAZE || (this != DYN4J_SAP && workload.actors() <= LARGEST_FOR_PEERS);
    }

    Stepper start(BoxScene scene, Listener listener) {
        return this == GRAZE ? graze(scene, listener) : peer(scene, listener)::step;
    }

    Frame start(Game game) {
        return this == GRAZE ? new GrazeFrame(game) : new PeerFrame(game, this::peer);
    }

    private Peer peer(BoxScene scene, Events events) {
        return switch (this) {
            case GRAZE -> throw new IllegalStateException("Graze is no peer");
            case JTS -> Peer.jts(scene, events);
            case DYN4J_TREE -> Peer.dyn4jTree(scene, events);
            case DYN4J_SAP -> Peer.dyn4jSap(scene, events);
            case JBOX2D -> Peer.jbox2d(scene, events);
            case HASH_GRID -> Peer.hashGrid(scene, events);
        };
    }

    private static Stepper graze(BoxScene scene, Listener listener) {
        World<@Nullable Void> world = Graze.world();
        scene.populate(world);
        world.addListener(listener);
        return new Stepper() {
            @Override
            public void push() {
                scene.push();
            }

            @Override
            public void step() {
                world.step();
            }
        };
    }
}
