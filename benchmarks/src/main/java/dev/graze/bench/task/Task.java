package dev.graze.bench.task;

import dev.graze.engine.Graze;
import java.util.List;
import java.util.stream.Stream;

/** A row of a suite's table. */
public enum Task {
    BOX("Box query", Places.BATCH, Library.JTS, Library.DYN4J, Library.JBOX2D),
    RAY("First-hit ray", Places.BATCH, Library.JTS, Library.DYN4J, Library.DYN4J_PIECES, Library.JBOX2D),
    NEAREST("8 nearest", Places.BATCH),
    CIRCLE("Circle query", Places.BATCH),
    CAST("Box cast", Places.BATCH),
    ALTERNATE_FEW("Move and query, among 10,000", 10_000),
    ALTERNATE_MANY("Move and query, among 100,000", 100_000),
    SMALL_LAYER("Step on 256² tiles", 1),
    LARGE_LAYER("Step on 4,096² tiles", 1),
    SHAPES("Step of 10,000 mixed shapes", 1, Library.DYN4J_SAT, Library.DYN4J_GJK),
    FLOOR_MOVE("Slide along a tile floor", MoveJobs.FLOOR_MOVES),
    SWARM("Step", 1),
    HORDE("Frame of `horde`", 1),
    WALKERS("Frame of `walkers`", 1),
    BLOCKING_FEW("Move among 10,000 blockers", 10_000),
    BLOCKING_MANY("Move among 100,000 blockers", 100_000),
    CROWD("`moveCrowd` of 10,000", 1),
    CROWD_STEP("Step of `crowd`, 10,000 boxes", 1),
    LARGE_CROWD("`moveCrowd` of 100,000", 1),
    LARGE_CROWD_SHARED("The same on two threads", 1),
    NEIGHBOURS("`pairsWithin` among 10,000", 1),
    NEIGHBOURS_BY_GRID("`UniformGrid` alone, with a distance test", 1),
    OUTLINE("`Shape.polygon`", 1),
    TRIANGULATION("JTS's `PolygonTriangulator`", 1),
    OUTLINE_RAY("A short ray", OutlineJobs.PLACES),
    OUTLINE_MOVE("A move of a circle", OutlineJobs.PLACES),
    OUTLINE_CONTACT("A step with one contact, and its depth", OutlineJobs.PLACES),
    SNAPSHOT("Snapshot into a reused one", 1),
    RESTORE("Restore", 1),
    REPLAY("Restore, and 8 frames with their snapshots", 1),
    ADD_AND_STEP("Adding them, and one step", 1),
    WRITE("`write`", 1),
    READ("`read`", 1),
    FREE_BODIES("4,000 free bodies", PhysicsJobs.STEPS, Library.DYN4J, Library.DYN4J_WIDE),
    STACKED_BODIES("4,000 stacked", PhysicsJobs.STEPS, Library.DYN4J, Library.DYN4J_WIDE),
    SLEEPING_BODIES("4,000 asleep", PhysicsJobs.STEPS, Library.DYN4J, Library.DYN4J_WIDE),
    FEW_BODIES("50 free bodies", PhysicsJobs.STEPS, Library.DYN4J, Library.DYN4J_WIDE),
    ONE_THREAD("One thread", 1),
    TWO_THREADS("Two threads", 1),
    TWO_WORLDS("Two worlds, each on its thread", 1),
    ROW("One row", 1),
    COLUMN("One column", 1),
    DIAGONAL("One diagonal", 1),
    LATTICE("Spacing of 65,536", 1),
    KNOT("Dense knot, sparse world", 1),
    TELEPORTING("All teleport", 1),
    STATIC_ADDED("One static replaced per step", 1),
    STATIC_MOVED("One static moved per step", 1);

    /** The size of a scene where a suite asks for no other. */
    static final int USUAL_ACTORS = 10_000;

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

    /** Graze, then the peers. */
    List<Library> libraries() {
        return Stream.concat(Stream.of(Library.GRAZE), peers.stream()).toList();
    }

    /** How many copies of its job run at once. */
    int copies() {
        return this == TWO_WORLDS ? 2 : 1;
    }

    /** Starts its job. Many tasks have a fixed size, and ignore the number of actors. */
    Job start(Library library, int actors) {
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
            case CROWD -> CrowdJobs.packed(10_000, 1);
            case CROWD_STEP -> new SwarmJobs("crowd", 10_000, 1).steps();
            case LARGE_CROWD -> CrowdJobs.packed(100_000, 1);
            case LARGE_CROWD_SHARED -> CrowdJobs.packed(100_000, 2);
            case NEIGHBOURS, NEIGHBOURS_BY_GRID -> CrowdJobs.neighbours(10_000, this == NEIGHBOURS_BY_GRID);
            case OUTLINE -> new OutlineJobs(actors).making();
            case TRIANGULATION -> new OutlineJobs(actors).triangulating();
            case OUTLINE_RAY -> new OutlineJobs(actors).rays();
            case OUTLINE_MOVE -> new OutlineJobs(actors).moves();
            case OUTLINE_CONTACT -> new OutlineJobs(actors).contacts();
            case SNAPSHOT -> new SwarmJobs(actors, 1).snapshots();
            case RESTORE -> new SwarmJobs(actors, 1).restores();
            case REPLAY -> new SwarmJobs(actors, 1).replays();
            case ADD_AND_STEP -> new SavingJobs(actors).building();
            case WRITE -> new SavingJobs(actors).writing();
            case READ -> new SavingJobs(actors).reading();
            case FREE_BODIES -> new PhysicsJobs(library).free(4_000);
            case FEW_BODIES -> new PhysicsJobs(library).free(50);
            case STACKED_BODIES, SLEEPING_BODIES -> new PhysicsJobs(library).stacked(4_000, this == SLEEPING_BODIES);
            case ONE_THREAD, TWO_WORLDS -> new SwarmJobs(actors, 1).steps();
            case TWO_THREADS -> new SwarmJobs(actors, 2).steps();
            case ROW -> AwkwardJobs.line(actors, 1, 0);
            case COLUMN -> AwkwardJobs.line(actors, 0, 1);
            case DIAGONAL -> AwkwardJobs.line(actors, 1, 1);
            case LATTICE -> AwkwardJobs.lattice(actors);
            case KNOT -> AwkwardJobs.knot(actors);
            case TELEPORTING -> AwkwardJobs.teleporting(actors);
            case STATIC_ADDED, STATIC_MOVED -> AwkwardJobs.changingLevel(actors, this == STATIC_ADDED);
        };
    }
}
