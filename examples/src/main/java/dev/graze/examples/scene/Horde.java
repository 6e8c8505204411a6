package dev.graze.examples.scene;

import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Circles that spawn all over a hall with pillars, and chase a point that goes round it. */
final class Horde implements Scene {

    private static final int SPAWN_FRAMES = 100;
    private static final double TARGET_SPEED = 1;
    private static final double ORBIT_SHARE = 0.6;

    /** Keeps a new circle well inside the walls. */
    private static final double MARGIN = 40;

    private final int actors;
    private final Random random;

    /** How far from the middle of the hall a circle may spawn. */
    private double reach;

    /** The target's turn per frame. From JDK 21 on, taking a sine in each frame would allocate. */
    private double turnCos;

    private double turnSin;
    private double targetX;
    private double targetY;
    private @Nullable World<?> world;
    private @Nullable Chasers<?> chasers;

    Horde(int actors, long seed) {
        this.actors = actors;
        random = new Random(seed);
    }

    @Override
    @SuppressWarnings("NullAway") // Any world takes null as data.
    public void populate(World<?> empty) {
        Scenes.requireEmpty(empty);
        TileLayer<?> walls = Hall.addTo(empty, null, actors);
        reach = walls.maxX() - MARGIN;
        world = empty;
        chasers = new Chasers<>(empty, walls, actors);
        targetX = ORBIT_SHARE * reach;
        turnCos = StrictMath.cos(TARGET_SPEED / targetX);
        turnSin = StrictMath.sin(TARGET_SPEED / targetX);
    }

    /** Also spawns, since a new collider allocates. */
    @Override
    @SuppressWarnings("NullAway") // As above.
    public void advance() {
        double turnedX = turnCos * targetX - turnSin * targetY;
        targetY = turnSin * targetX + turnCos * targetY;
        targetX = turnedX;
        int due = Math.min((actors - 1) / SPAWN_FRAMES + 1, actors - chasers().count());
        for (int i = 0; i < due; i++) {
            chasers().spawn(null, reach * (2 * random.nextDouble() - 1), reach * (2 * random.nextDouble() - 1));
        }
    }

    @Override
    public void frame() {
        chasers().aim(targetX, targetY);
        chasers().move();
        Objects.requireNonNull(world).step();
    }

    @Override
    public int actors() {
        return actors;
    }

    private Chasers<?> chasers() {
        if (chasers == null) throw new IllegalStateException("populate must come before a frame");
        return chasers;
    }
}
