package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Platforms of several shapes wander through random ground with walkers on it, and JTS judges where those end. */
class PlatformsTest {
    private static final int SEEDS = 60;
    private static final int FRAMES = 120;

    /** In pixels: an overlap that is less deep is none. */
    private static final double MARGIN = 0.01;

    private static final class Scene {
        final Scale scale;
        final Random random;
        final Ground ground;
        final World<String> world = Graze.world();
        final Collider<String> platform;
        final List<Walker<String>> walkers = new ArrayList<>();
        double dx;
        double dy;

        Scene(int seed, Random random) {
            this.random = random;
            scale = Scale.of(seed);
            ground = new Ground(random);
            ground.oneWayRows.clear();
            Cut.values()[seed % Cut.values().length].build(ground, scale, world);
            Shape shape = switch (random.nextInt(4)) {
                case 0 -> scale.box(48, 12);
                case 1 -> scale.polygon(0, 0, 60, 30, 0, 30);
                case 2 -> Shape.compound(scale.box(6, 24).translated(0, -24 * scale.unit), scale.box(60, 8));
                default -> Shape.circle(14 * scale.unit);
            };
            platform = world.add(
                    "platform", shape, scale.at(random.nextDouble(30, 120)), scale.at(random.nextDouble(30, 90)));
            for (int count = random.nextInt(1, 6); count > 0; count--) {
                Shape figure = Figure.values()[random.nextInt(Figure.values().length)].shape(scale);
                Collider<String> body = world.add("walker", figure, 0, 0);
                do {
                    body.setPosition(scale.at(random.nextDouble(40, 150)), scale.at(random.nextDouble(20, 110)));
                } while (!world.newWalker(body).fits(figure, body.x(), body.y()));
                walkers.add(world.newWalker(body));
            }
        }

        /** Lets the walkers fall, and steers the platform at one of them now and then. */
        void startFrame(int frame) {
            for (Walker<String> walker : walkers) {
                if (!walker.crushed()) walker.walk(0, 3 * scale.unit);
                scale.store(walker.collider());
            }
            if (frame % 15 != 0) return;
            Collider<String> aim = walkers.get(random.nextInt(walkers.size())).collider();
            double speed = scale.unit * random.nextDouble(0.5, 4);
            double angle = Math.atan2(aim.y() - platform.y(), aim.x() - platform.x()) + random.nextDouble(-0.7, 0.7);
            dx = random.nextInt(4) == 0 ? 0 : speed * Math.cos(angle);
            dy = random.nextInt(4) == 0 ? 0 : speed * Math.sin(angle);
        }

        boolean overlapsGround(Collider<String> walker, double byX, double byY) {
            ConvexPart part = walker.shape().part(0);
            return core(walker, part, byX, byY, MARGIN).isWithinDistance(ground.solid, reach(part, MARGIN));
        }

        /** Takes the walker as displaced, in pixels. */
        boolean overlap(Collider<String> walker, double byX, double byY, Collider<String> other) {
            ConvexPart own = walker.shape().part(0);
            for (int i = 0; i < other.shape().partCount(); i++) {
                ConvexPart its = other.shape().part(i);
                double reach = reach(own, MARGIN) + reach(its, 0);
                if (core(walker, own, byX, byY, MARGIN).isWithinDistance(core(other, its, 0, 0, 0), reach)) return true;
            }
            return false;
        }

        /**
         * Returns whether a walker that the platform has only just entered could have gone a little way to be clear.
         */
        boolean hasWayToGive(Collider<String> walker) {
            double most = Math.min(Math.hypot(dx, dy) / scale.unit, 2.9);
            for (int direction = 0; direction < 48; direction++) {
                double x = most * Math.cos(direction * Math.PI / 24);
                double y = most * Math.sin(direction * Math.PI / 24);
                for (int tenths = 1; tenths <= 20 && isClear(walker, x * tenths / 10, y * tenths / 10); tenths++) {
                    if (!overlap(walker, x * tenths / 10, y * tenths / 10, platform)
                            && hasRoomAround(walker, x * tenths / 10, y * tenths / 10)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** A place that is clear only within the margin is no way out. */
        private boolean hasRoomAround(Collider<String> walker, double x, double y) {
            for (int corner = 0; corner < 4; corner++) {
                double atX = x + (corner % 2 * 2 - 1) * 2 * MARGIN;
                double atY = y + (corner / 2 * 2 - 1) * 2 * MARGIN;
                if (overlap(walker, atX, atY, platform)) return false;
            }
            return true;
        }

        private boolean isClear(Collider<String> walker, double byX, double byY) {
            return !overlapsGround(walker, byX, byY)
                    && walkers.stream()
                            .noneMatch(
                                    other -> other.collider() != walker && overlap(walker, byX, byY, other.collider()));
        }

        private double reach(ConvexPart part, double margin) {
            return Math.max(0, part.radius() / scale.unit - margin);
        }

        private Geometry core(Collider<String> collider, ConvexPart part, double byX, double byY, double margin) {
            Coordinate[] points = new Coordinate[part.vertexCount()];
            for (int i = 0; i < points.length; i++) {
                points[i] = new Coordinate(
                        scale.pixels(collider.x()) + byX + part.x(i) / scale.unit,
                        scale.pixels(collider.y()) + byY + part.y(i) / scale.unit);
            }
            Geometry hull = new ConvexHull(points, Ground.JTS).getConvexHull();
            return part.radius() > 0 || margin == 0 ? hull : hull.buffer(-margin);
        }

        String describe() {
            return scale + ", " + platform + " by " + dx + ", " + dy + ", with "
                    + walkers.stream().map(Walker::collider).toList();
        }
    }

    @Test
    void aWalkerEndsClearOrIsCrushedWithNoWayToGive() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random);
            for (int frame = 0; frame < FRAMES && faults.isEmpty(); frame++) {
                scene.startFrame(frame);
                List<Boolean> wasCrushed =
                        scene.walkers.stream().map(Walker::crushed).toList();
                String before = scene.describe();
                scene.world.movePlatform(scene.platform, scene.dx, scene.dy);
                for (int i = 0; i < scene.walkers.size(); i++) {
                    String fault = judge(scene, scene.walkers.get(i), wasCrushed.get(i));
                    if (fault != null) {
                        faults.add(scene.walkers.get(i).collider() + " is " + fault + " after " + before);
                    }
                }
            }
        });
    }

    @Test
    void aFilterThatThrowsAtAnyCallLeavesNothingHalfMoved() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(seed, random);
            int[] callsLeft = {-1};
            scene.world.setPairFilter((a, b) -> {
                if (--callsLeft[0] == 0) throw new ArithmeticException();
                return true;
            });
            for (int frame = 0; frame < FRAMES; frame++) {
                scene.startFrame(frame);
                Walker<String> walker = scene.walkers.get(0);
                for (Runnable call : List.<Runnable>of(
                        () -> scene.world.movePlatform(scene.platform, scene.dx, scene.dy),
                        () -> walker.walk(scene.dx, scene.dy),
                        () -> scene.world.move(walker.collider(), -scene.dx, -scene.dy),
                        () -> scene.world.pushOut(walker.collider()))) {
                    long before = scene.world.checksum();
                    callsLeft[0] = random.nextInt(1, 12);
                    try {
                        call.run();
                    } catch (ArithmeticException expected) {
                        if (scene.world.checksum() != before) faults.add("changed in " + scene.describe());
                    }
                    callsLeft[0] = -1;
                }
            }
        });
    }

    private static String judge(Scene scene, Walker<String> walker, boolean wasCrushed) {
        Collider<String> body = walker.collider();
        if (!scene.isClear(body, 0, 0)) return "in the ground or another walker";
        boolean isInside = scene.overlap(body, 0, 0, scene.platform);
        if (isInside && !walker.crushed()) return "inside and not crushed";
        return walker.crushed() && !wasCrushed && scene.hasWayToGive(body) ? "crushed with a way to give" : null;
    }
}
