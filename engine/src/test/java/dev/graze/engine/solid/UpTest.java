package dev.graze.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A scene that is turned by any angle, with each walker's up turned too, gives the turned results. */
class UpTest {
    private static final int SEEDS = 100;
    private static final int FRAMES = 100;
    private static final int WALKERS = 3;

    /** In pixels, for a position or a displacement. */
    private static final double SAME = 0.02;

    /** One call, as the upright scene gets it. A walker of -1 stands for the platform. */
    private record Call(int walker, double dx, double dy, double radians) {}

    /** One scene, turned about its corner. Its methods take and give the upright scene's pixels. */
    private static final class Scene {
        final World<String> world = Graze.world();
        final List<Walker<String>> walkers = new ArrayList<>();
        final Collider<String> platform;
        final Scale scale;
        final double cos;
        final double sin;

        Scene(int seed, double angle) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L + 1);
            scale = Scale.of(seed);
            cos = Math.cos(angle);
            sin = Math.sin(angle);
            Ground ground = new Ground(random);
            // One-way sides are the world's, and a tile layer cannot turn.
            ground.oneWayRows.clear();
            List.of(Cut.POLYGON, Cut.COMPOUND, Cut.COLLIDERS, Cut.OVERLAPPING)
                    .get(seed % 4)
                    .build(ground, scale, world);
            platform = world.add("platform", scale.box(48, 12), scale.at(random.nextDouble(20, 120)), scale.at(45));
            for (int i = 0; i < WALKERS; i++) addWalker(random, seed % 7 == 6);
            for (Collider<String> each : world.colliders()) {
                each.setRotation(angle);
                place(each, scale.pixels(each.x()), scale.pixels(each.y()));
            }
            for (Walker<String> walker : walkers) walker.setUpDirection(sin, -cos);
        }

        private void addWalker(Random random, boolean isTopDown) {
            Shape figure = Figure.values()[random.nextInt(Figure.values().length)].shape(scale);
            Walker<String> walker = world.newWalker(world.add("walker", figure, 0, 0));
            Collider<String> body = walker.collider();
            do {
                body.setPosition(scale.at(random.nextDouble(40, 150)), scale.at(random.nextDouble(20, 110)));
            } while (!walker.fits(figure, body.x(), body.y()));
            walker.setStepHeight(scale.unit * 4.3 * random.nextInt(3));
            walker.setCornerNudge(scale.unit * 2.7 * random.nextInt(3));
            walker.setLedgeNudge(scale.unit * 3.1 * random.nextInt(2));
            walker.setPushable(random.nextBoolean());
            walker.setCarriesRiders(random.nextBoolean());
            walker.setTopDown(isTopDown);
            walkers.add(walker);
        }

        void place(Collider<String> collider, double x, double y) {
            collider.setPosition(scale.at(x * cos - y * sin), scale.at(x * sin + y * cos));
        }

        /** Makes a call, and returns all that it shows. */
        List<Double> play(Call call) {
            for (Walker<String> walker : walkers) scale.store(walker.collider());
            double dx = scale.unit * (call.dx * cos - call.dy * sin);
            double dy = scale.unit * (call.dx * sin + call.dy * cos);
            List<Double> seen = new ArrayList<>();
            if (call.walker < 0) {
                world.movePlatform(platform, dx, dy, call.radians);
            } else {
                Walker<String> walker = walkers.get(call.walker);
                Move<String> move = walker.walk(dx, dy);
                add(seen, move.deflectedDx() / scale.unit, move.deflectedDy() / scale.unit);
                add(seen, walker.wallNormalX(), walker.wallNormalY());
                add(seen, walker.floorNormalX(), walker.floorNormalY());
                seen.add(walker.onCeiling() ? 1.0 : 0);
            }
            seen.addAll(places());
            return seen;
        }

        /** Returns x and y of each walker. */
        List<Double> places() {
            List<Double> places = new ArrayList<>();
            for (Walker<String> walker : walkers) {
                add(
                        places,
                        scale.pixels(walker.collider().x()),
                        scale.pixels(walker.collider().y()));
            }
            return places;
        }

        boolean isAnyCrushed() {
            return walkers.stream().anyMatch(Walker::crushed);
        }

        private void add(List<Double> seen, double x, double y) {
            seen.add(x * cos + y * sin);
            seen.add(y * cos - x * sin);
        }
    }

    @Test
    void aTurnedSceneGivesTheTurnedResult() {
        int[] compared = {0, 0};
        Seeds.check(SEEDS, (seed, random, faults) -> {
            double angle = seed % 3 == 0 ? Math.PI / 2 * random.nextInt(1, 4) : random.nextDouble(-Math.PI, Math.PI);
            Scene upright = new Scene(seed, 0);
            Scene turned = new Scene(seed, angle);
            Snapshot before = upright.world.snapshot();
            compared[1] += FRAMES;
            Call[] calls = new Call[WALKERS + 1];
            for (int i = 0; i < FRAMES * calls.length && !upright.isAnyCrushed(); i++) {
                Call call = next(calls, i, upright, random);
                upright.world.snapshot(before);
                List<Double> turnedPlaces = turned.places();
                List<Double> expected = upright.play(call);
                List<Double> found = turned.play(call);
                compared[0]++;
                if (areSame(expected, found)) continue;
                if (!upright.isAnyCrushed() && !isTie(upright, before, turnedPlaces, call, expected, random)) {
                    faults.add(upright.scale + " at " + angle + ", call " + i + ", " + call + ": " + found + " is not "
                            + expected);
                }
                return;
            }
        });
        assertThat(compared[0])
                .as("most scenes run long before a tie or a crush")
                .isGreaterThan(2 * compared[1]);
    }

    private static Call next(Call[] calls, int index, Scene upright, Random random) {
        int walker = index % calls.length - 1;
        double dx = index / calls.length % 10 == 0 ? random.nextDouble(-4, 4) : calls[walker + 1].dx;
        if (walker < 0) {
            calls[0] =
                    new Call(-1, dx / 4, random.nextDouble(-1, 1), random.nextInt(2) * random.nextDouble(-0.04, 0.04));
        } else {
            boolean isTopDown = upright.walkers.get(walker).isTopDown();
            double fall =
                    random.nextInt(7) == 0 ? -random.nextDouble(5, 12) : random.nextDouble(isTopDown ? -1 : 0.1, 4);
            calls[walker + 1] = new Call(walker, dx, fall, 0);
        }
        return calls[walker + 1];
    }

    /**
     * Returns whether the upright scene itself gives another result if its walkers start where rounding has taken the
     * turned ones, or are off by a little.
     */
    private static boolean isTie(
            Scene upright,
            Snapshot before,
            List<Double> turnedPlaces,
            Call call,
            List<Double> expected,
            Random random) {
        upright.world.restore(before);
        for (int i = 0; i < WALKERS; i++) {
            upright.place(upright.walkers.get(i).collider(), turnedPlaces.get(2 * i), turnedPlaces.get(2 * i + 1));
        }
        if (!areSame(expected, upright.play(call))) return true;
        for (int tries = 0; tries < 60; tries++) {
            upright.world.restore(before);
            double most = upright.scale.unit * (tries % 2 == 0 ? 1e-3 : upright.scale.rounding());
            for (Walker<String> walker : upright.walkers) {
                Collider<String> body = walker.collider();
                body.setPosition(body.x() + random.nextDouble(-most, most), body.y() + random.nextDouble(-most, most));
            }
            if (!areSame(expected, upright.play(call))) return true;
        }
        return false;
    }

    private static boolean areSame(List<Double> one, List<Double> other) {
        for (int i = 0; i < one.size(); i++) {
            if (Math.abs(one.get(i) - other.get(i)) > SAME) return false;
        }
        return true;
    }
}
