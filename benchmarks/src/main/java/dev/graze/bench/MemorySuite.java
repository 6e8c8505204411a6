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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jol.info.GraphStats;

/** Weighs all that a world holds on to, with JOL: after some steps, with one shared shape, a listener and no data. */
final class MemorySuite implements Suite {
    private static final List<Integer> SWARM_SIZES = List.of(50, 1_000_000);
    private static final List<Integer> CROWD_SIZES = List.of(100_000);
    private static final int STEPS = 60;

    /** The mean size in a swarm, so that there are as many contacts. */
    static final Shape BOX = Shape.box(16, 16);

    /** Of the same area, and so with about as many contacts. */
    static final Shape CIRCLE = Shape.circle(9);

    static {
        // JOL reads these once. It needs the first for records and lambdas; the second spares it a debugger process.
        System.setProperty("jol.magicFieldOffset", "true");
        System.setProperty("jol.skipHotspotSAAttach", "true");
    }

    private final List<Row> rows = new ArrayList<>();

    /** An empty list stands for a small and a very large swarm, and for large crowds. */
    MemorySuite(List<Integer> sizes) {
        for (int actors : sizes.isEmpty() ? SWARM_SIZES : sizes) rows.add(new Row("swarm", BOX, actors));
        for (int actors : sizes.isEmpty() ? CROWD_SIZES : sizes) {
            rows.add(new Row("crowd", BOX, actors));
            rows.add(new Row("crowd", CIRCLE, actors));
        }
    }

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public String measure(Consumer<String> progress) {
        Table table = new Table(List.of("World", "Actors", "Contacts", "Bytes per actor"));
        for (Row row : rows) {
            progress.accept("weighing a " + row.title() + ", " + Figures.whole(row.actors()) + " actors");
            World<@Nullable Void> world = played(row.scene(), row.shape(), row.actors());
            table.add(List.of(
                    row.title(),
                    Figures.whole(row.actors()),
                    Figures.whole(world.contacts().size()),
                    Figures.rounded((double) weigh(world) / row.actors())));
        }
        return table.toString();
    }

    static long weigh(World<?> world) {
        return GraphStats.parseInstance(world).totalSize();
    }

    @SuppressWarnings("NullAway") // The data of this world is always null.
    static World<@Nullable Void> played(String sceneName, Shape shape, int count) {
        BoxScene scene = Scenes.boxes(sceneName, count, 1);
        BoxArrays boxes = scene.boxes();
        World<@Nullable Void> world = Graze.world();
        world.addListener(new ContactListener<@Nullable Void>() {});
        int[] ids = new int[count];
        for (int i = 0; i < count; i++) {
            ids[i] = world.add(null, shape, boxes.x[i], boxes.y[i]).id();
        }
        for (int step = 0; step < STEPS; step++) {
            scene.advance();
            world.setPositions(ids, boxes.x, boxes.y, count);
            world.step();
        }
        return world;
    }

    private record Row(String scene, Shape shape, int actors) {
        String title() {
            return scene + (shape.isBox() ? " of boxes" : " of circles");
        }
    }
}
