package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Query;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.engine.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The short cuts for boxes, circles and rays among full tiles and boxes give what the general path gives. */
class ShortCutsTest {
    private static final int SEEDS = 120;
    private static final int FRAMES = 400;
    private static final int CELLS = 14;

    private record Twin(World<String> world, Collider<String> mover, Query<String> query) {}

    /** One level in a world with short cuts and in one without. Half of the seeds keep to whole pixels. */
    private static final class Scene {
        final Scale scale;
        final Random random;
        final boolean isWhole;
        final List<Twin> twins = new ArrayList<>();
        final List<String> faults;

        Scene(int seed, Random random, List<String> faults) {
            this.random = random;
            this.faults = faults;
            scale = Scale.of(seed);
            isWhole = seed % 2 == 0;
            Graze.Builder builder = Graze.builder().yAxis(YAxis.values()[seed / 2 % 2]);
            twins.add(build(builder.build(), seed));
            twins.add(build(Internals.withoutShortCuts(builder).build(), seed));
        }

        private Twin build(World<String> world, int seed) {
            Random dice = new Random(seed);
            double cell = 16 * scale.unit;
            TileLayer<String> layer = world.addTiles("tiles", CELLS, CELLS, cell, cell, scale.at(0), scale.at(0));
            for (int i = 0; i < CELLS * CELLS; i++) {
                if (dice.nextInt(4) == 0 || i / CELLS % 5 == 4) layer.setTile(i % CELLS, i / CELLS, scale.box(16, 16));
            }
            if (seed % 7 == 0) layer.setTile(3, 3, scale.polygon(0, 16, 16, 16, 16, 0));
            if (seed % 7 == 1) layer.setTile(3, 3, scale.box(21, 18));
            if (seed % 7 == 2) layer.setTile(3, 3, scale.box(60, 5));
            for (int i = 0; i < (seed % 3 == 0 ? 12 : 0); i++) {
                Shape box = scale.box(4 * dice.nextInt(8), 4 * dice.nextInt(1, 8));
                Collider<String> crate =
                        world.add("crate " + i, box, scale.at(4 * dice.nextInt(50)), scale.at(4 * dice.nextInt(50)));
                crate.setSensor(i == 0);
                crate.setOneWay(i == 1 ? Side.TOP : null);
            }
            Shape shape = switch (seed / 4 % 5) {
                case 0 -> scale.box(12, 20);
                case 1 -> scale.box(16, 16);
                case 2 -> Shape.circle(6 * scale.unit);
                case 3 -> Shape.circle(8 * scale.unit);
                default -> Figure.CAPSULE.shape(scale);
            };
            Collider<String> mover = world.add("mover", shape, scale.at(0), scale.at(0));
            mover.setLayers(2);
            mover.setMask(1);
            return new Twin(world, mover, world.newQuery().mask(1));
        }

        double pixels(double least, double most) {
            double pixels = random.nextDouble(least, most);
            return isWhole ? Math.rint(pixels) : pixels;
        }

        /** Puts both movers where the first is, and now and then somewhere else. */
        void startFrame(int frame) {
            Twin first = twins.get(0);
            if (frame % 40 == 0) {
                first.mover.setPosition(scale.at(pixels(0, 200)), scale.at(pixels(0, 200)));
                if (random.nextInt(4) > 0) first.world.pushOut(first.mover);
            }
            scale.store(first.mover);
            twins.get(1).mover.setPosition(first.mover.x(), first.mover.y());
        }

        /** Names must be equal, and numbers but for rounding. */
        void compare(String what, Function<Twin, List<Object>> call) {
            String start = twins.get(0).mover + " in " + scale;
            List<Object> found = call.apply(twins.get(0));
            List<Object> expected = call.apply(twins.get(1));
            boolean isSame = found.size() == expected.size()
                    && IntStream.range(0, found.size()).allMatch(i -> isSame(found.get(i), expected.get(i)));
            if (!isSame) faults.add(what + " of " + start + " gives " + found + ", not " + expected);
        }

        private boolean isSame(Object one, Object other) {
            if (!(one instanceof Double number)) return one.equals(other);
            return Math.abs(number - (Double) other) <= (scale == Scale.FAR ? 1e-3 : 1e-9);
        }

        List<Object> describe(Hit<String> hit) {
            if (hit == null) return List.of();
            String name = hit.other().data() + " " + hit.tileColumn() + "," + hit.tileRow() + " " + hit.region();
            return List.of(
                    name,
                    hit.startedInside(),
                    hit.response(),
                    hit.time(),
                    hit.x(),
                    hit.y(),
                    hit.normalX(),
                    hit.normalY());
        }

        List<Object> describe(Move<String> move, Object... more) {
            List<Object> all = new ArrayList<>(List.of(move.x(), move.y(), move.deflectedDx(), move.deflectedDy()));
            move.hits().forEach(hit -> all.addAll(describe(hit)));
            all.addAll(List.of(more));
            return all;
        }
    }

    @Test
    void movesAreThoseOfTheGeneralPath() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            for (int frame = 0; frame < FRAMES; frame++) {
                scene.startFrame(frame);
                double dx = scene.scale.unit * (frame % 9 == 0 ? scene.pixels(-40, 40) : scene.pixels(-6, 6));
                double dy = scene.scale.unit * (frame % 7 == 0 ? scene.pixels(-30, 10) : scene.pixels(-1, 5));
                Response response = frame % 5 == 0 ? Response.BOUNCE : frame % 11 == 0 ? Response.STOP : null;
                scene.compare(
                        response + " by " + dx + ", " + dy,
                        twin -> scene.describe(
                                response == null
                                        ? twin.world.move(twin.mover, dx, dy)
                                        : twin.world.move(twin.mover, dx, dy, (a, b) -> response)));
            }
        });
    }

    @Test
    void walksAreThoseOfTheGeneralPath() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            double step = scene.scale.unit * (random.nextBoolean() ? 4 : 0);
            for (int frame = 0; frame < FRAMES; frame++) {
                scene.startFrame(frame);
                double dx = scene.scale.unit * scene.pixels(-6, 6);
                double dy = scene.scale.unit * (frame % 7 == 0 ? scene.pixels(-15, 15) : scene.pixels(-3, 3));
                scene.compare("a walk by " + dx + ", " + dy, twin -> {
                    Walker<String> walker = twin.world.newWalker(twin.mover);
                    walker.setStepHeight(step);
                    walker.setCornerNudge(step);
                    Move<String> move = walker.walk(dx, dy);
                    String floor = walker.onFloor() ? walker.floor().data() : "none";
                    return scene.describe(
                            move, floor, walker.floorNormalX(), walker.wallDirection(), walker.onCeiling());
                });
            }
        });
    }

    @Test
    void raysAreThoseOfTheGeneralPath() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random, faults);
            Scale scale = scene.scale;
            for (int i = 0; i < FRAMES; i++) {
                double x = scene.pixels(-10, 230);
                double y = scene.pixels(-10, 230);
                double dx = i % 8 == 0 ? 0 : scene.pixels(-40, 40) * (1 + i % 3);
                double dy = i % 8 == 1 ? 0 : i % 8 == 2 ? dx : scene.pixels(-40, 40);
                scene.compare(
                        "a ray from " + x + ", " + y + " by " + dx + ", " + dy,
                        twin -> scene.describe(
                                twin.query.ray(scale.at(x), scale.at(y), scale.at(x + dx), scale.at(y + dy))));
            }
        });
    }
}
