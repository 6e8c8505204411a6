package dev.graze.bench;

import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Table;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Scenes;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jol.info.GraphStats;

/** Weighs all that a world holds on to, with JOL: a stepped swarm with one shared shape, a listener and no data. */
final class MemorySuite implements Suite {
    private static final List<Integer> SIZES = List.of(50, 1_000_000);
    private static final int STEPS = 60;

    /** The mean size in a swarm, so that there are as many contacts. */
    private static final int BOX_SIZE = 16;

    static {
        // JOL reads these once. It needs the first for records and lambdas; the second spares it a debugger process.
        System.setProperty("jol.magicFieldOffset", "true");
        System.setProperty("jol.skipHotspotSAAttach", "true");
    }

    private final List<Integer> sizes;

    /** An empty list stands for a small world and a very large one. */
    MemorySuite(List<Integer> sizes) {
        this.sizes = sizes.isEmpty() ? SIZES : sizes;
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public String measure(Consumer<String> progress) {
        Table table = new Table(List.of("Boxes", "Bytes in all", "Bytes per box"));
        for (int boxes : sizes) {
            progress.accept("weighing a world of " + Figures.whole(boxes));
            long bytes = weigh(boxes);
            table.add(List.of(Figures.whole(boxes), Figures.whole(bytes), Figures.rounded((double) bytes / boxes)));
        }
        return "Memory that a world holds on to:\n\n" + table;
    }

    @SuppressWarnings("NullAway") // The data of this world is always null.
    static long weigh(int count) {
        BoxScene scene = Scenes.boxes("swarm", count, 1);
        BoxArrays boxes = scene.boxes();
        World<@Nullable Void> world = Graze.world();
        world.addListener(new ContactListener<@Nullable Void>() {});
        Shape shape = Shape.box(BOX_SIZE, BOX_SIZE);
        int[] ids = new int[count];
        for (int i = 0; i < count; i++) {
            ids[i] = world.add(null, shape, boxes.x[i], boxes.y[i]).id();
        }
        for (int step = 0; step < STEPS; step++) {
            scene.advance();
            world.setPositions(ids, boxes.x, boxes.y, count);
            world.step();
        }
        return GraphStats.parseInstance(world).totalSize();
    }
}
