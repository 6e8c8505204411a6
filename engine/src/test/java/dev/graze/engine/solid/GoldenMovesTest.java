package dev.graze.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A golden hash of every number that moves, walks and platforms give in cluttered scenes. The properties beside it say
 * what a right result is, and leave room where several are. A replay needs the very same one on every JVM, so a change
 * here must be meant.
 */
class GoldenMovesTest {
    private static final int SCENES = 24;
    private static final int FRAMES = 150;

    private static final class Scene {
        final World<String> world = Graze.world();
        final List<Walker<String>> walkers = new ArrayList<>();
        final Scale scale;
        final Random random;
        final Collider<String> platform;
        final double[] runs = new double[3];
        long hash;
        double dx;
        double dy;

        Scene(Scale scale, int seed) {
            this.scale = scale;
            random = new Random(seed * 0x9E3779B97F4A7C15L + scale.ordinal());
            Cut.values()[seed % Cut.values().length].build(new Ground(random), scale, world);
            addClutter();
            Shape slab = seed % 2 == 0 ? scale.box(48, 12) : scale.polygon(0, 0, 60, 30, 0, 30);
            platform = world.add("platform", slab, scale.at(60), scale.at(50));
            platform.setOneWay(seed % 8 == 6 ? Side.TOP : null);
            for (int i = 0; i < runs.length; i++) {
                Figure figure = Figure.values()[random.nextInt(Figure.values().length)];
                Walker<String> walker = world.newWalker(world.add("walker", figure.shape(scale), 0, 0));
                walker.setStepHeight(scale.unit * 4 * random.nextInt(3));
                walker.setCornerNudge(scale.unit * 3 * random.nextInt(3));
                walkers.add(walker);
            }
        }

        private void addClutter() {
            for (int i = 0; i < 10; i++) {
                Shape shape = i < 2 ? Shape.circle(7 * scale.unit) : scale.box(4 * random.nextInt(1, 7), 4);
                double x = 4 * random.nextInt(48);
                Collider<String> thing =
                        world.addStatic("clutter", shape, scale.at(x), scale.at(4 * random.nextInt(12, 32)));
                thing.setSensor(i % 5 == 1);
            }
            double x = random.nextInt(20, 140);
            for (int i = 0; i < 8; i++) {
                world.addStatic("stair", scale.box(32 - 4 * i, 30), scale.at(x + 4 * i), scale.at(104 - 3 * i));
            }
        }

        void play(int frame) {
            for (int i = 0; i < runs.length; i++) {
                Walker<String> walker = walkers.get(i);
                if (frame % 25 == 0) place(walker.collider());
                if (frame % 8 == 0) runs[i] = length(6);
                if (random.nextInt(15) == 0) walker.dropThrough();
                double fall = scale.unit * (random.nextInt(7) == 0 ? -11 : 4 * random.nextDouble());
                note(random.nextInt(6) == 0 ? move(walker.collider()) : walker.walk(runs[i], fall));
                scale.store(walker.collider());
            }
            if (frame % 10 == 0) {
                Collider<String> aim = walkers.get(random.nextInt(runs.length)).collider();
                dx = (aim.x() - platform.x()) / 25 * random.nextInt(3);
                dy = (aim.y() - platform.y()) / 25 * random.nextInt(3);
            }
            world.movePlatform(platform, dx, dy);
            for (Walker<String> walker : walkers) note(walker);
        }

        /** Leaves it anywhere, outside the ground, in touch with it or a little inside. */
        private void place(Collider<String> body) {
            body.setPosition(scale.at(10 + 170 * random.nextDouble()), scale.at(140 * random.nextDouble()));
            int kind = random.nextInt(6);
            if (kind > 0) note(world.pushOut(body) ? 1 : 0);
            if (kind > 1) note(world.move(body, length(20), 60 * scale.unit));
            if (kind > 3) body.setPosition(body.x() + length(2), body.y() + length(3));
        }

        private Move<String> move(Collider<String> body) {
            int salt = random.nextInt(12);
            double reach = salt % 4 == 0 ? 150 : 25;
            if (salt > 4) return world.move(body, length(reach), length(reach));
            return world.move(body, length(reach), length(reach), (a, b) -> Response.values()[(b.id() + salt) % 7 % 5]);
        }

        private double length(double most) {
            double pixels = most * (2 * random.nextDouble() - 1);
            return scale.unit * (random.nextBoolean() ? Math.rint(pixels) : pixels);
        }

        private void note(Move<String> move) {
            note(move.x(), move.y(), move.deflectedDx(), move.deflectedDy());
            for (Hit<String> hit : move.hits()) {
                note(
                        hit.other().id(),
                        hit.tileColumn(),
                        hit.tileRow(),
                        hit.region().code());
                note(hit.time(), hit.x(), hit.y(), hit.normalX(), hit.normalY(), hit.startedInside() ? 1 : 0);
            }
        }

        private void note(Walker<String> walker) {
            note(walker.collider().x(), walker.collider().y(), walker.floorDx(), walker.floorDy());
            note(walker.onFloor() ? walker.floor().id() : -1, walker.floorNormalX(), walker.floorNormalY());
            note(walker.wallDirection(), walker.onCeiling() ? 1 : 0, walker.crushed() ? 1 : 0);
        }

        private void note(double... numbers) {
            for (double number : numbers) {
                hash = Long.rotateLeft(hash, 23) * 0x9E3779B97F4A7C15L + Double.doubleToLongBits(number);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "PIXELS, 851dc4abdfcbc9e2",
        "FLOATS, 8e74147107588bb3",
        "METRES, 6f678200df6e702e",
        "METRES_IN_FLOATS, 645238f6c325d6f1",
        "FAR, b0bc3fd86d8d128d"
    })
    void everyResultIsAsItWas(Scale scale, String expected) {
        long hash = 0;
        for (int seed = 0; seed < SCENES; seed++) {
            Scene scene = new Scene(scale, seed);
            for (int frame = 0; frame < FRAMES; frame++) scene.play(frame);
            hash = 31 * hash + scene.hash;
        }
        assertThat(Long.toHexString(hash)).isEqualTo(expected);
    }
}
