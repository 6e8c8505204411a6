package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.SplittableRandom;

/** A step of movers spread over a whole layer. They meet only tiles, so any size of layer gives as many contacts. */
final class TileJob implements Job {
    private static final int MOVERS = 2_000;
    private static final int SOLID_ONE_IN = 10;
    private static final double TILE = 16;
    private static final double SPEED = 2;
    private static final long MOVER_LAYER = 2;

    private final World<String> world = Graze.world();
    private final int[] ids = new int[MOVERS];
    private final double[] xs = new double[MOVERS];
    private final double[] ys = new double[MOVERS];
    private final double[] vxs = new double[MOVERS];
    private final double[] vys = new double[MOVERS];
    private final double extent;
    private int begins;

    TileJob(int side) {
        extent = (side - 1) * TILE;
        SplittableRandom random = new SplittableRandom(1);
        Shape box = Shape.box(TILE, TILE);
        TileLayer<String> layer = world.addTiles("level", side, side, TILE, TILE, 0, 0);
        for (int cell = 0; cell < side * side; cell++) {
            if (random.nextInt(SOLID_ONE_IN) == 0) layer.setTile(cell % side, cell / side, box);
        }
        for (int i = 0; i < MOVERS; i++) {
            xs[i] = random.nextDouble(extent);
            ys[i] = random.nextDouble(extent);
            vxs[i] = random.nextDouble(-SPEED, SPEED);
            vys[i] = random.nextDouble(-SPEED, SPEED);
            Collider<String> mover = world.add("mover", box, xs[i], ys[i]);
            mover.setLayers(MOVER_LAYER);
            mover.setMask(layer.layers());
            ids[i] = mover.id();
        }
        world.addListener(ContactListener.onBegin(contact -> begins++));
    }

    @Override
    public void advance() {
        drift(xs, vxs);
        drift(ys, vys);
    }

    @Override
    public double run() {
        world.setPositions(ids, xs, ys, MOVERS);
        world.step();
        return begins;
    }

    private void drift(double[] places, double[] speeds) {
        for (int i = 0; i < MOVERS; i++) {
            places[i] += speeds[i];
            if (places[i] < 0 || places[i] > extent) speeds[i] = -speeds[i];
        }
    }
}
