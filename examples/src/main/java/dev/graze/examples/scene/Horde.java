package dev.graze.examples.scene;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Circles that pour out of the middle of a hall with pillars, and chase a point that goes round it. */
final class Horde implements Scene {
    private static final int TILE = 16;
    private static final int BAY_TILES = 12;
    private static final int PILLAR_TILES = 3;

    /** The square root of the hall's area per circle: the crowd covers about a fifth of it. */
    private static final int SPACING = 26;

    private static final int SPAWN_FRAMES = 500;

    /** More than this cannot get away from one point, and would pile up there. */
    private static final int MOST_SPAWNS_PER_FRAME = 10;

    private static final double TARGET_SPEED = 1;
    private static final double ORBIT_SHARE = 0.3;
    private static final Shape BLOCK = Shape.box(TILE, TILE);

    private final int actors;
    private final int bays;
    private final double middle;
    private final int spawnsPerFrame;
    private final Random random;

    /** The target's turn per frame. From JDK 21 on, taking a sine in each frame would allocate. */
    private final double turnCos;

    private final double turnSin;

    /** The target, from the middle of the hall. */
    private double targetX;

    private double targetY;
    private @Nullable Chasers<?> chasers;

    Horde(int actors, long seed) {
        this.actors = actors;
        // An odd number, so that the middle lies between pillars.
        bays = (int) Math.ceil(SPACING * Math.sqrt(actors) / (BAY_TILES * TILE)) | 1;
        middle = bays * BAY_TILES * TILE / 2.0;
        spawnsPerFrame = Math.min(MOST_SPAWNS_PER_FRAME, (actors - 1) / SPAWN_FRAMES + 1);
        random = new Random(seed);
        turnCos = StrictMath.cos(TARGET_SPEED / orbit());
        turnSin = StrictMath.sin(TARGET_SPEED / orbit());
    }

    @Override
    @SuppressWarnings("NullAway") // Any world takes null as data.
    public void populate(World<?> empty) {
        if (empty.size() != 0) throw new IllegalArgumentException("the world must be empty, but has " + empty.size());
        int side = bays * BAY_TILES;
        TileLayer<?> walls = empty.addTiles(null, side, side, TILE, TILE, 0, 0);
        Tiles.enclose(walls, BLOCK);
        for (int row = BAY_TILES; row < side; row += BAY_TILES) {
            for (int column = BAY_TILES; column < side; column += BAY_TILES) {
                Tiles.fill(walls, column - 1, row - 1, PILLAR_TILES, PILLAR_TILES, BLOCK);
            }
        }
        double angle = 2 * Math.PI * random.nextDouble();
        targetX = orbit() * StrictMath.cos(angle);
        targetY = orbit() * StrictMath.sin(angle);
        chasers = new Chasers<>(empty, walls, actors, random);
    }

    /** Also spawns, since a new collider allocates. */
    @Override
    public void advance() {
        double turnedX = turnCos * targetX - turnSin * targetY;
        targetY = turnSin * targetX + turnCos * targetY;
        targetX = turnedX;
        int due = Math.min(spawnsPerFrame, actors - chasers().count());
        for (int i = 0; i < due; i++) chasers().spawn(middle, middle);
    }

    @Override
    public void frame() {
        chasers().chase(middle + targetX, middle + targetY);
    }

    @Override
    public int actors() {
        return actors;
    }

    private double orbit() {
        return ORBIT_SHARE * 2 * middle;
    }

    private Chasers<?> chasers() {
        if (chasers == null) throw new IllegalStateException("populate must come before a frame");
        return chasers;
    }
}
