package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How the ground is cut into parts changes no move, walk, ray or cast. Each result is held against the polygon's. */
class CutsTest {
    private static final int SEEDS = 40;
    private static final int TRIES = 60;

    /** One way to build the scene. */
    private record Stage(Cut cut, World<String> world, Collider<String> mover, Query<String> query) {
        Walker<String> walker() {
            return world.newWalker(mover);
        }
    }

    private interface Search {
        Hit<String> from(Query<String> query, double x, double y);
    }

    /** The same ground in every cut, with the same mover. */
    private static final class Scene {
        final Scale scale;
        final Figure figure;
        final Random random;
        final List<Stage> stages = new ArrayList<>();
        final List<String> faults;

        Scene(int seed, Random random, List<String> faults) {
            this.random = random;
            this.faults = faults;
            scale = Scale.of(seed);
            figure = Figure.values()[seed / Scale.values().length % Figure.values().length];
            Ground ground = new Ground(random);
            for (Cut cut : Cut.values()) {
                World<String> world = Graze.world();
                cut.build(ground, scale, world);
                Collider<String> mover = world.add("mover", figure.shape(scale), scale.at(0), scale.at(0));
                stages.add(new Stage(cut, world, mover, world.newQuery().ignore(mover)));
            }
        }

        /** Puts all movers outside the ground, in touch with it, a little inside or anywhere. */
        void place() {
            Stage first = stages.get(0);
            Collider<String> mover = first.mover;
            mover.setPosition(scale.at(random.nextDouble(10, 180)), scale.at(random.nextDouble(0, 140)));
            int kind = random.nextInt(4);
            if (kind > 0) first.world.pushOut(mover);
            if (kind > 1) first.world.move(mover, length(20), scale.unit * random.nextDouble(-10, 60));
            if (kind > 2) {
                double depth = random.nextBoolean() ? 0.01 : 3;
                mover.setPosition(mover.x() + length(depth), mover.y() + scale.unit * random.nextDouble(depth));
            }
            follow();
        }

        /** Puts all movers where the first is, since a round corner magnifies rounding from frame to frame. */
        void follow() {
            Collider<String> mover = stages.get(0).mover;
            scale.store(mover);
            for (Stage stage : stages) stage.mover.setPosition(mover.x(), mover.y());
        }

        double length(double most) {
            return scale.unit * random.nextDouble(-most, most);
        }

        void compare(String what, Function<Stage, double[]> call) {
            compare(what, call, List::of);
        }

        /** In an exact tie, as in a nook, a hit may be any that the polygon gives from a start right beside. */
        void compareHits(String what, double x, double y, Search search) {
            Stage first = stages.get(0);
            Query<String> solids = first.world.newQuery().ignore(first.mover).filter(each -> each.oneWay() == null);
            double beside = scale.unit * (scale == Scale.FAR ? 0.01 : 1e-6);
            compare(
                    what,
                    stage -> describe(search.from(stage.query, x, y)),
                    () -> IntStream.range(0, 128)
                            .mapToObj(i -> describe(search.from(
                                    i % 2 == 0 ? stages.get(0).query : solids,
                                    x + beside * Math.cos(i * 0.7),
                                    y + beside * Math.sin(i * 0.7))))
                            .toList());
        }

        private void compare(String what, Function<Stage, double[]> call, Supplier<List<double[]>> ties) {
            Collider<String> mover = stages.get(0).mover;
            String start = figure + " in " + scale + " at " + scale.pixels(mover.x()) + ", " + scale.pixels(mover.y());
            double[] expected = call.apply(stages.get(0));
            for (Stage stage : stages.subList(1, stages.size())) {
                double[] found = call.apply(stage);
                if (areSame(found, expected)) continue;
                if (areSame(place(found), place(expected))
                        && ties.get().stream().anyMatch(tie -> areSame(normal(found), normal(tie)))) {
                    continue;
                }
                faults.add(what + " of " + start + " gives " + Arrays.toString(expected) + ", but on " + stage.cut + " "
                        + Arrays.toString(found));
            }
        }

        /** Where a curve grazes, rounding across it shifts the touch along it by the square root. */
        private boolean areSame(double[] one, double[] other) {
            double allowed = scale == Scale.FAR ? 0.02 : 1e-4;
            return one.length == other.length
                    && IntStream.range(0, one.length).allMatch(i -> Math.abs(one[i] - other[i]) <= allowed);
        }

        private static double[] place(double[] hit) {
            return hit.length == 0 ? hit : new double[] {hit[0], hit[1], hit[hit.length - 1]};
        }

        private static double[] normal(double[] hit) {
            return hit.length == 0 ? hit : new double[] {hit[2], hit[3]};
        }

        double[] describe(Hit<String> hit) {
            if (hit == null) return new double[0];
            return new double[] {
                scale.pixels(hit.x()), scale.pixels(hit.y()), hit.normalX(), hit.normalY(), hit.startedInside() ? 1 : 0
            };
        }

        double[] describe(Move<String> move, double... more) {
            double[] all = Arrays.copyOf(more, more.length + 4);
            all[more.length] = scale.pixels(move.x());
            all[more.length + 1] = scale.pixels(move.y());
            all[more.length + 2] = move.deflectedDx() / scale.unit;
            all[more.length + 3] = move.deflectedDy() / scale.unit;
            return all;
        }

        String by(double dx, double dy) {
            return " by " + dx / scale.unit + ", " + dy / scale.unit;
        }
    }

    @Test
    void movesAreTheSame() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            for (int i = 0; i < 3 * TRIES; i++) {
                if (i % 3 == 0) scene.place();
                double dx = scene.length(i % 2 == 0 ? 5 : 50);
                double dy = random.nextInt(4) == 0 ? 0 : scene.length(i % 5 == 0 ? 30 : 3);
                scene.compare(
                        "a move" + scene.by(dx, dy), stage -> scene.describe(stage.world.move(stage.mover, dx, dy)));
                scene.follow();
            }
        });
    }

    @Test
    void walksAreTheSame() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            double step = scene.scale.unit * (random.nextBoolean() ? 4.3 : 0);
            double nudge = scene.scale.unit * (random.nextBoolean() ? 2.3 : 0);
            for (Stage stage : scene.stages) {
                stage.walker().setStepHeight(step);
                stage.walker().setCornerNudge(nudge);
            }
            double run = 0;
            for (int i = 0; i < 5 * TRIES; i++) {
                if (i % 15 == 0) {
                    // A jump ends a drop, which would otherwise go on from the new place.
                    scene.stages.forEach(stage -> stage.walker().walk(0, -scene.scale.unit));
                    scene.place();
                }
                if (i % 5 == 0) run = scene.length(7);
                if (random.nextInt(20) == 0) {
                    scene.stages.forEach(stage -> stage.walker().dropThrough());
                }
                double dx = run;
                double dy = scene.scale.unit * (random.nextInt(6) == 0 ? -9.1 : random.nextDouble(3));
                scene.compare("a walk" + scene.by(dx, dy), stage -> walk(scene, stage.walker(), dx, dy));
                scene.follow();
            }
        });
    }

    @Test
    void castsAndFitsAreTheSame() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            Shape shape = scene.figure.shape(scene.scale);
            for (int i = 0; i < TRIES; i++) {
                scene.place();
                double x = scene.stages.get(0).mover.x();
                double y = scene.stages.get(0).mover.y();
                double dx = scene.length(60);
                double dy = random.nextInt(4) == 0 ? 0 : scene.length(60);
                scene.compareHits("a cast" + scene.by(dx, dy), x, y, (query, a, b) -> query.cast(shape, a, b, dx, dy));
                scene.compare("fits", stage -> new double[] {stage.walker().fits(shape, x, y) ? 1 : 0});
            }
        });
    }

    /** Half of them start on a line between cells, and run along it or slant away. */
    @Test
    void raysAndThinCastsAreTheSame() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            Scale scale = scene.scale;
            for (int i = 0; i < 2 * TRIES; i++) {
                boolean isUpright = i % 4 == 0;
                boolean isLevel = i % 4 == 1;
                double x = scale.at(isUpright ? 16 * random.nextInt(1, 12) : random.nextDouble(190));
                double y = scale.at(isLevel ? 16 * random.nextInt(1, 10) : random.nextDouble(150));
                double dx = isUpright && random.nextBoolean() ? 0 : scene.length(150);
                double dy = isLevel && random.nextBoolean() ? 0 : scene.length(150);
                Shape thin = random.nextBoolean()
                        ? Shape.circle(0)
                        : Shape.segment(0, 0, isLevel ? 5 * scale.unit : 0, isLevel ? 0 : 5 * scale.unit);
                String path = " from " + scale.pixels(x) + ", " + scale.pixels(y) + scene.by(dx, dy);
                scene.compareHits("a ray" + path, x, y, (query, a, b) -> query.ray(a, b, a + dx, b + dy));
                scene.compareHits(thin + path, x, y, (query, a, b) -> query.cast(thin, a, b, dx, dy));
            }
        });
    }

    private static double[] walk(Scene scene, Walker<String> walker, double dx, double dy) {
        Move<String> move = walker.walk(dx, dy);
        return scene.describe(
                move,
                walker.onFloor() ? 1 : 0,
                walker.wallDirection(),
                walker.onCeiling() ? 1 : 0,
                walker.floorNormalX(),
                walker.floorNormalY());
    }
}
