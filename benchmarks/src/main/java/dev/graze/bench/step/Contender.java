package dev.graze.bench.step;

import dev.graze.api.World;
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

    /** Whether it runs unasked. Each update of Sap is linear, and a million boxes take a dynamic tree minutes. */
    boolean suits(Workload workload) {
        if (this == DYN4J_SAP) return false;
        return this == GRAZE || workload.actors() <= LARGEST_FOR_PEERS || isHeadline(workload);
    }

    /** Whether the figure is one side of the ratio between Graze and the fastest library on {@code swarm}. */
    boolean isHeadline(Workload workload) {
        return (this == GRAZE || this == JTS) && workload.scene().equals("swarm");
    }

    Stepper start(BoxScene scene, Listener listener) {
        return switch (this) {
            case GRAZE -> graze(scene, listener);
            case JTS -> Peer.jts(scene, listener)::step;
            case DYN4J_TREE -> Peer.dyn4jTree(scene, listener)::step;
            case DYN4J_SAP -> Peer.dyn4jSap(scene, listener)::step;
            case JBOX2D -> Peer.jbox2d(scene, listener)::step;
            case HASH_GRID -> Peer.hashGrid(scene, listener)::step;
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
