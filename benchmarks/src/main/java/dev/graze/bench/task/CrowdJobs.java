package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.Hall;
import dev.graze.grid.UniformGrid;
import dev.graze.spi.Bounds;
import dev.graze.spi.PairSink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** The work of the {@code crowds} suite. */
final class CrowdJobs {

    private static final double RADIUS = 6;
    private static final double SPEED = 2;

    /** Between the centres of a packed crowd, at the start. */
    private static final double SPACING = 11;

    private static final int SETTLING_FRAMES = 30;
    private static final double NEIGHBOUR_DISTANCE = 32;
    private static final double NEIGHBOURS = 8;

    private CrowdJobs() {}

    /** Circles that press towards the middle of a hall with pillars. A run returns where the first is. */
    static Job packed(int count, int threads) {
        World<String> world =
                Graze.builder().executor(new ForkJoinPool(1), threads).build();
        Hall.addTo(world, "walls", count);
        Shape circle = Shape.circle(RADIUS);
        int[] ids = packedPlaces(world.newQuery(), count).stream()
                .mapToInt(
                        place -> world.add("member", circle, place[0], place[1]).id())
                .toArray();
        double[] dxs = new double[count];
        double[] dys = new double[count];
        Collider<String> first = Objects.requireNonNull(world.collider(ids[0]));
        Job job = new Job() {
            @Override
            public void advance() {
                world.getPositions(ids, dxs, dys, count);
                for (int i = 0; i < count; i++) {
                    double scale = -SPEED / Math.max(SPEED, Math.sqrt(dxs[i] * dxs[i] + dys[i] * dys[i]));
                    dxs[i] *= scale;
                    dys[i] *= scale;
                }
            }

            @Override
            public double run() {
                world.moveCrowd(ids, dxs, dys, count);
                return first.x();
            }
        };
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            job.advance();
            job.run();
        }
        return job;
    }

    /**
     * Returns the free places of a lattice that are nearest to the origin, shuffled so that neighbours are not near in
     * memory.
     */
    private static List<double[]> packedPlaces(Query<String> walls, int count) {
        List<double[]> places = new ArrayList<>();
        int reach = (int) Math.sqrt(count);
        for (int row = -reach; row <= reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                double[] place = {SPACING * (column + (row & 1) / 2.0), SPACING * row * Math.sqrt(0.75)};
                if (walls.circle(place[0], place[1], RADIUS).isEmpty()) places.add(place);
            }
        }
        places.sort(Comparator.comparingDouble(place -> place[0] * place[0] + place[1] * place[1]));
        List<double[]> nearest = places.subList(0, count);
        Collections.shuffle(nearest, new Random(1));
        return nearest;
    }

    /**
     * Actors that jitter, and their pairs within a distance: by a query, or by the grid alone, which gives them in no
     * order. A run returns the sum of the squares of the distances.
     */
    static Job neighbours(int count, boolean usesGridAlone) {
        Random random = new Random(1);
        double side = NEIGHBOUR_DISTANCE * Math.sqrt(Math.PI * count / NEIGHBOURS);
        double[] xs = random.doubles(count, 0, side).toArray();
        double[] ys = random.doubles(count, 0, side).toArray();
        World<String> world = Graze.world();
        Shape circle = Shape.circle(RADIUS);
        int[] ids = IntStream.range(0, count)
                .map(i -> world.add("actor", circle, xs[i], ys[i]).id())
                .toArray();
        double[] sum = {0};
        Query<String> query = world.newQuery();
        Query.PairVisitor visitor = (low, high, dx, dy) -> sum[0] += dx * dx + dy * dy;
        Runnable search =
                usesGridAlone ? gridAlone(xs, ys, visitor) : () -> query.pairsWithin(NEIGHBOUR_DISTANCE, visitor);
        return new Job() {
            @Override
            public void advance() {
                for (int i = 0; i < count; i++) {
                    xs[i] += random.nextDouble(-1, 1);
                    ys[i] += random.nextDouble(-1, 1);
                }
                world.setPositions(ids, xs, ys, count);
            }

            @Override
            public double run() {
                sum[0] = 0;
                search.run();
                return sum[0];
            }
        };
    }

    private static Runnable gridAlone(double[] xs, double[] ys, Query.PairVisitor visitor) {
        UniformGrid grid = new UniformGrid();
        Bounds bounds = new Bounds();
        double half = NEIGHBOUR_DISTANCE / 2;
        PairSink sink = (a, b) -> {
            double dx = xs[b] - xs[a];
            double dy = ys[b] - ys[a];
            if (dx * dx + dy * dy <= NEIGHBOUR_DISTANCE * NEIGHBOUR_DISTANCE) visitor.visit(a, b, dx, dy);
            return true;
        };
        return () -> {
            bounds.clear();
            for (int i = 0; i < xs.length; i++) bounds.add(i, xs[i] - half, ys[i] - half, xs[i] + half, ys[i] + half);
            grid.findPairs(bounds, sink);
        };
    }
}
