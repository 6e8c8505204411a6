package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Characters that run and jump through storeys of hilly tiles, and turn at the walls. They pass through each other. */
final class Walkers implements Scene {
    private static final int TILE = 16;
    private static final int STOREY_ROWS = 6;
    private static final int FEWEST_COLUMNS = 24;
    private static final double COLUMNS_PER_ACTOR = 1.5;
    private static final int HIGHEST_HILL = 2;
    private static final int TURN_ONE_IN = 4;
    private static final long CHARACTERS = 2;
    private static final double GRAVITY = 0.4;
    private static final double JUMP_SPEED = 5;
    private static final int JUMP_ONE_IN = 120;

    private static final Shape BODY = Shape.box(12, 24);
    private static final Shape BLOCK = Shape.box(TILE, TILE);
    private static final Shape RAMP_UP = Tiles.rampUp(TILE);
    private static final Shape RAMP_DOWN = Tiles.rampDown(TILE);

    private final Random random;
    private final Walker<?>[] walkers;
    private final double[] vx;
    private final double[] vy;
    private @Nullable World<?> world;

    Walkers(int actors, long seed) {
        random = new Random(seed);
        walkers = new Walker<?>[actors];
        vx = new double[actors];
        vy = new double[actors];
    }

    @Override
    @SuppressWarnings("NullAway") // Any world takes null as data.
    public void populate(World<?> empty) {
        Scenes.requireEmpty(empty);
        world = empty;
        double floorLength = COLUMNS_PER_ACTOR * walkers.length;
        int storeys = (int) Math.ceil(Math.sqrt(floorLength / STOREY_ROWS));
        int columns = Math.max(FEWEST_COLUMNS, (int) (floorLength / storeys));
        TileLayer<?> level = empty.addTiles(null, columns, storeys * STOREY_ROWS + 1, TILE, TILE, 0, 0);
        Tiles.enclose(level, BLOCK);
        for (int storey = 1; storey <= storeys; storey++) layHills(level, storey * STOREY_ROWS);
        for (int i = 0; i < walkers.length; i++) {
            // Right under a ceiling there is room above the highest hill.
            double y = (random.nextInt(storeys) * STOREY_ROWS + 1) * TILE;
            walkers[i] = addWalker(empty, TILE + random.nextDouble() * (columns - 3) * TILE, y);
            vx[i] = (random.nextBoolean() ? 1 : -1) * (1 + random.nextDouble());
        }
    }

    @Override
    public void advance() {
        for (int i = 0; i < walkers.length; i++) {
            Walker<?> walker = walkers[i];
            if (walker.wallDirection() * vx[i] > 0) vx[i] = -vx[i];
            if (walker.onCeiling()) vy[i] = 0;
            if (walker.onFloor()) vy[i] = random.nextInt(JUMP_ONE_IN) == 0 ? -JUMP_SPEED : 0;
            vy[i] += GRAVITY;
        }
    }

    @Override
    public void frame() {
        if (world == null) throw new IllegalStateException("populate must come before a frame");
        for (int i = 0; i < walkers.length; i++) walkers[i].walk(vx[i], vy[i]);
        world.step();
    }

    @Override
    public int actors() {
        return walkers.length;
    }

    @SuppressWarnings("NullAway") // Any world takes null as data.
    private static <T extends @Nullable Object> Walker<T> addWalker(World<T> target, double x, double y) {
        Collider<T> body = target.add(null, BODY, x, y);
        body.setLayers(CHARACTERS);
        body.setMask(~CHARACTERS);
        return target.newWalker(body);
    }

    private void layHills(TileLayer<?> level, int floorRow) {
        int height = 0;
        for (int column = 1; column < level.columns() - 1; column++) {
            int turn = random.nextInt(TURN_ONE_IN);
            boolean rises = turn == 0 && height < HIGHEST_HILL;
            if (turn == 1 && height > 0) level.setTile(column, floorRow - height--, RAMP_DOWN);
            for (int row = floorRow - height; row <= floorRow; row++) level.setTile(column, row, BLOCK);
            if (rises) level.setTile(column, floorRow - ++height, RAMP_UP);
        }
    }
}
