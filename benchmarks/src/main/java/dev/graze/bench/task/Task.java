package dev.graze.bench.task;

import dev.graze.engine.Graze;
import java.util.List;

/** A row of the {@code queries}, {@code shapes} or {@code moves} tables. */
public enum Task {
    BOX("Box query", Places.BATCH, Library.JTS, Library.DYN4J, Library.JBOX2D),
    RAY("First-hit ray", Places.BATCH, Library.JTS, Library.DYN4J, Library.DYN4J_PIECES, Library.JBOX2D),
    NEAREST("8 nearest", Places.BATCH),
    CIRCLE("Circle query", Places.BATCH),
    CAST("Box cast", Places.BATCH),
    ALTERNATE_FEW("Move and query, for each of 10,000 actors", 10_000),
    ALTERNATE_MANY("Move and query, for each of 100,000 actors", 100_000),
    SMALL_LAYER("Step of 2,000 movers on 256 by 256 tiles", 1),
    LARGE_LAYER("Step of 2,000 movers on 4,096 by 4,096 tiles", 1),
    SHAPES("Step of 10,000 mixed shapes", 1, Library.DYN4J_SAT, Library.DYN4J_GJK),
    FLOOR_MOVE("Move of a box on a tile floor", MoveJobs.FLOOR_MOVES),
    SWARM("Step of `swarm`, 10,000 boxes", 1),
    HORDE("Frame of `horde`, 5,000 circles", 1),
    WALKERS("Frame of `walkers`, 10,000 characters", 1),
    BLOCKING_FEW("Move among 10,000 that block each other", 10_000),
    BLOCKING_MANY("Move among 100,000 that block each other", 100_000);

    private final String title;
    private final int operations;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Library> peers;

    Task(String title, int operations, Library... peers) {
        this.title = title;
        this.operations = operations;
        this.peers = List.of(peers);
    }

    String title() {
        return title;
    }

    /** How many queries, actors or steps one run of its job covers. */
    int operations() {
        return operations;
    }

    List<Library> peers() {
        return peers;
    }

    Job start(Library library) {
        return switch (this) {
            case BOX -> QueryJobs.boxes(library);
            case RAY -> QueryJobs.rays(library);
            case NEAREST -> QueryJobs.nearest();
            case CIRCLE -> QueryJobs.circles();
            case CAST -> QueryJobs.casts();
            case ALTERNATE_FEW, ALTERNATE_MANY -> QueryJobs.alternating(operations);
            case SMALL_LAYER -> new TileJob(256);
            case LARGE_LAYER -> new TileJob(4_096);
            case SHAPES -> new ShapeJob(library, 10_000, (a, b, normalX, normalY, depth) -> {});
            case FLOOR_MOVE -> MoveJobs.onFloor();
            case SWARM -> MoveJobs.frames("swarm", 50);
            case HORDE -> MoveJobs.frames("horde", 1_000);
            case WALKERS -> MoveJobs.frames("walkers", 200);
            case BLOCKING_FEW, BLOCKING_MANY -> MoveJobs.blocking(Graze.world(), operations);
        };
    }
}
