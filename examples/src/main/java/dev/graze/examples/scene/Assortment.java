package dev.graze.examples.scene;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Every kind of shape, drifting through each other and over a tile layer of ledges with ramps. A third spin. */
final class Assortment implements Scene {
    private static final int SPACING = 56;
    private static final int TILE = 24;
    private static final int ROWS_PER_LEDGE = 6;
    private static final int SPINNING_ONE_IN = 3;
    private static final double RADIANS_PER_STEP = 0.03;

    private static final Shape BLOCK = Shape.box(TILE, TILE);
    private static final Shape RAMP_UP = Tiles.rampUp(TILE);
    private static final Shape RAMP_DOWN = Tiles.rampDown(TILE);

    /** Each is around its origin, so that it spins in place. Their number is no multiple of 3, so each kind spins. */
    private static final List<Shape> KINDS = List.of(
            Shape.box(22, 16).translated(-11, -8),
            Shape.triangle(-12, 9, 12, 9, 0, -13),
            Shape.circle(10),
            Shape.segment(-14, -6, 14, 6),
            Shape.capsule(0, -8, 0, 8, 6),
            Shape.polygon(-12, 0, -6, -10, 6, -10, 12, 0, 6, 10, -6, 10),
            Shape.polygon(-12, -12, -3, -12, -3, 3, 12, 3, 12, 12, -12, 12),
            Shape.compound(
                    Shape.box(20, 4).translated(-10, -2),
                    Shape.circle(6).translated(-11, 0),
                    Shape.circle(6).translated(11, 0)));

    private final Arena arena;
    private final BoxArrays motion;
    private final int[] ids;
    private final long levelSeed;
    private final List<Collider<?>> spinners = new ArrayList<>();
    private @Nullable World<?> world;

    Assortment(int actors, long seed) {
        arena = Arena.holding(actors, SPACING);
        motion = new BoxArrays(actors, 0);
        ids = new int[actors];
        Random random = new Random(seed);
        for (int i = 0; i < actors; i++) {
            arena.place(motion, i, random);
            Arena.launch(motion, i, BoxScene.SPEED, random);
        }
        levelSeed = random.nextLong();
    }

    @Override
    @SuppressWarnings("NullAway") // Any world takes null as data.
    public void populate(World<?> empty) {
        Scenes.requireEmpty(empty);
        world = empty;
        for (int i = 0; i < ids.length; i++) {
            Collider<?> actor = empty.add(null, KINDS.get(i % KINDS.size()), motion.x[i], motion.y[i]);
            ids[i] = actor.id();
            if (i % SPINNING_ONE_IN != 0) continue;
            actor.setRotation(i);
            spinners.add(actor);
        }
        int cells = (int) Math.ceil(arena.side() / TILE);
        layLedges(empty.addTiles(null, cells, cells, TILE, TILE, 0, 0), new Random(levelSeed));
    }

    @Override
    public void advance() {
        arena.drift(motion, 0, ids.length);
    }

    @Override
    public void frame() {
        if (world == null) throw new IllegalStateException("populate must come before a frame");
        world.setPositions(ids, motion.x, motion.y, ids.length);
        for (int i = 0; i < spinners.size(); i++) {
            Collider<?> spinner = spinners.get(i);
            spinner.setRotation(spinner.rotation() + RADIANS_PER_STEP);
        }
        world.step();
    }

    @Override
    public int actors() {
        return ids.length;
    }

    private static void layLedges(TileLayer<?> layer, Random random) {
        for (int row = layer.rows() - 1; row >= 0; row -= ROWS_PER_LEDGE) {
            int first = random.nextInt(6);
            while (first + 2 < layer.columns()) {
                int last = Math.min(layer.columns() - 1, first + 2 + random.nextInt(5));
                layer.setTile(first, row, RAMP_UP);
                for (int column = first + 1; column < last; column++) layer.setTile(column, row, BLOCK);
                layer.setTile(last, row, RAMP_DOWN);
                first = last + 3 + random.nextInt(6);
            }
        }
    }
}
