package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.World;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * A query scans while few are asked and uses a grid once many are, and has a grid for each rare layer. Whichever it
 * does, it must find what a loop over all colliders finds.
 */
class LayerIndexesTest {
    private static final int COLLIDERS = 400;

    @Property(tries = 12, seed = "1")
    void queriesFindWhatALoopFinds(@ForAll long seed) {
        Random random = new Random(seed);
        World<Void> world = Graze.world();
        Shape box = Shape.box(10, 10);
        for (int i = 0; i < COLLIDERS; i++) {
            (i % 4 == 0 ? world.addStatic(null, box, 0, 0) : world.add(null, box, 0, 0)).setLayers(layers(random));
        }
        for (int frame = 0; frame < 12; frame++) {
            int movingOneIn = frame == 0 || random.nextBoolean() ? 1 : 100;
            for (Collider<Void> each : world.colliders()) {
                if (random.nextInt(movingOneIn) == 0) each.setPosition(random.nextDouble(500), random.nextDouble(500));
                if (random.nextInt(200) == 0) each.setLayers(layers(random));
                if (random.nextInt(200) == 0) each.setEnabled(!each.isEnabled());
            }
            for (int asked = frame % 4 == 3 ? 80 : 2; asked > 0; asked--) ask(world, random);
        }
    }

    private static void ask(World<Void> world, Random random) {
        long mask = random.nextInt(4) == 0 ? -1 : layers(random) | layers(random);
        Query<Void> query = world.newQuery().mask(mask);
        double x = random.nextDouble(500);
        double y = random.nextDouble(500);
        List<Collider<Void>> reached = world.colliders().stream()
                .filter(each -> each.isEnabled() && (each.layers() & mask) != 0)
                .toList();

        assertThat(query.box(x, y, 90, 60))
                .isEqualTo(reached.stream()
                        .filter(each -> meets(each, x, y, 90, 60))
                        .toList());
        assertThat(query.rayAll(x + 200, y, x, y).stream().map(Hit::other))
                .containsExactlyInAnyOrderElementsOf(reached.stream()
                        .filter(each -> meets(each, x, y, 200, 0))
                        .toList());
        assertThat(query.nearest(x, y, 4, Double.POSITIVE_INFINITY))
                .isEqualTo(reached.stream()
                        .sorted(Comparator.comparingDouble(each -> distance(each, x, y)))
                        .limit(4)
                        .toList());
    }

    /** Most are on one layer, and the others on none, or on one or two rare ones. */
    private static long layers(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> 0;
            case 1 -> 1L << 61 + random.nextInt(3);
            case 2 -> 3L << 61 + random.nextInt(2);
            default -> 1;
        };
    }

    private static boolean meets(Collider<Void> box, double x, double y, double width, double height) {
        return box.minX() <= x + width && x <= box.maxX() && box.minY() <= y + height && y <= box.maxY();
    }

    private static double distance(Collider<Void> box, double x, double y) {
        return Math.hypot(Math.max(0, Math.abs(x - box.x() - 5) - 5), Math.max(0, Math.abs(y - box.y() - 5) - 5));
    }
}
