package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Platforms of several shapes wander through random ground with walkers on it, and JTS judges where those end. */
class PlatformsTest {
    private static final int SEEDS = 30;
    private static final int FRAMES = 120;

    enum Way {
        SLIDING,
        TURNING,
        WITH_CHILDREN,
        FROM_ABOVE
    }

    private static final class Scene {
        final Stage stage;
        final Scale scale;
        final Random random;
        final Collider<String> platform;
        final boolean turns;
        double dx;
        double dy;
        double radians;

        Scene(Way way, int seed, Random random) {
            this.random = random;
            stage = new Stage(seed, random);
            scale = stage.scale;
            Shape shape = switch (random.nextInt(4)) {
                case 0 -> scale.box(48, 12);
                case 1 -> scale.polygon(0, 0, 60, 30, 0, 30);
                case 2 -> Shape.compound(scale.box(6, 24).translated(0, -24 * scale.unit), scale.box(60, 8));
                default -> Shape.circle(14 * scale.unit);
            };
            platform = stage.world.add(
                    "platform", shape, scale.at(random.nextDouble(30, 120)), scale.at(random.nextDouble(30, 90)));
            if (way == Way.WITH_CHILDREN) addChildren();
            for (int count = random.nextInt(1, 6); count > 0; count--) {
                stage.addWalker().setTopDown(way == Way.FROM_ABOVE);
            }
            turns = way == Way.TURNING || (way != Way.SLIDING && random.nextBoolean());
        }

        private void addChildren() {
            for (int i = 0; i < 3; i++) {
                Collider<String> child = stage.world.add("child", scale.box(i == 0 ? 30 : 6, i == 0 ? 8 : 20), 0, 0);
                child.setSensor(i == 2);
                child.attachTo(platform, scale.unit * 6 * random.nextInt(-5, 6), scale.unit * -4 * random.nextInt(6));
            }
        }

        /** Lets the walkers fall, and steers the platform at one of them now and then. */
        void startFrame(int frame) {
            for (Walker<String> walker : stage.walkers) {
                if (!walker.crushed() && !walker.isTopDown()) walker.walk(0, 3 * scale.unit);
                scale.store(walker.collider());
            }
            if (frame % 15 != 0) return;
            Collider<String> aim = stage.anyWalker().collider();
            double speed = scale.unit * random.nextDouble(0.5, 4);
            double angle = Math.atan2(aim.y() - platform.y(), aim.x() - platform.x()) + random.nextDouble(-0.7, 0.7);
            dx = random.nextInt(4) == 0 ? 0 : speed * Math.cos(angle);
            dy = random.nextInt(4) == 0 ? 0 : speed * Math.sin(angle);
            if (turns) radians = random.nextDouble(-0.1, 0.1) * random.nextDouble();
        }

        void movePlatform() {
            stage.world.movePlatform(platform, dx, dy, radians);
        }

        /**
         * Returns whether a walker that the platform has only just entered could have gone a little way to be clear.
         */
        boolean hasWayToGive(Collider<String> walker) {
            double armX = (walker.minX() + walker.maxX()) / 2 - platform.x();
            double armY = (walker.minY() + walker.maxY()) / 2 - platform.y();
            double most = Math.min(Math.hypot(dx - radians * armY, dy + radians * armX) / scale.unit, 2.9);
            for (int direction = 0; direction < 48; direction++) {
                double x = most * Math.cos(direction * Math.PI / 24) / 10;
                double y = most * Math.sin(direction * Math.PI / 24) / 10;
                for (int tenths = 1; tenths <= 20 && stage.isClear(walker, x * tenths, y * tenths); tenths++) {
                    if (hasRoomAround(walker, x * tenths, y * tenths)) return true;
                }
            }
            return false;
        }

        /** A place that is clear only within the margin is no way out. */
        private boolean hasRoomAround(Collider<String> walker, double x, double y) {
            for (int corner = 0; corner < 4; corner++) {
                double atX = x + (corner % 2 * 2 - 1) * 2 * Stage.MARGIN;
                double atY = y + (corner / 2 * 2 - 1) * 2 * Stage.MARGIN;
                if (stage.overlap(walker, atX, atY, platform)) return false;
            }
            return true;
        }

        @Override
        public String toString() {
            return platform + " at " + platform.rotation() + " by " + dx + ", " + dy + ", " + radians + ", " + stage;
        }
    }

    @ParameterizedTest
    @EnumSource(Way.class)
    void aWalkerEndsClearOrIsCrushedWithNoWayToGive(Way way) {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(way, seed, random);
            List<Walker<String>> walkers = scene.stage.walkers;
            for (int frame = 0; frame < FRAMES && faults.isEmpty(); frame++) {
                scene.startFrame(frame);
                List<Boolean> wasCrushed = walkers.stream().map(Walker::crushed).toList();
                String before = scene.toString();
                scene.movePlatform();
                for (int i = 0; i < walkers.size(); i++) {
                    String fault = judge(scene, walkers.get(i), wasCrushed.get(i));
                    if (fault != null) {
                        faults.add(way + ": " + walkers.get(i).collider() + " is " + fault + " after " + before);
                    }
                }
            }
        });
    }

    @Test
    void aFilterThatThrowsAtAnyCallLeavesNothingHalfMoved() {
        Seeds.check(2 * SEEDS, (seed, random, faults) -> {
            Scene scene = new Scene(Way.values()[seed % Way.values().length], seed, random);
            Walker<String> walker = scene.stage.walkers.get(0);
            for (int frame = 0; frame < FRAMES && faults.isEmpty(); frame++) {
                scene.startFrame(frame);
                if (scene.stage.isChangedByFailure(
                        scene::movePlatform,
                        () -> walker.walk(scene.dx, scene.dy),
                        () -> scene.stage.world.move(walker.collider(), -scene.dx, -scene.dy),
                        () -> scene.stage.world.pushOut(walker.collider()))) {
                    faults.add("changed in " + scene);
                }
            }
        });
    }

    private static String judge(Scene scene, Walker<String> walker, boolean wasCrushed) {
        Collider<String> body = walker.collider();
        if (!scene.stage.isClear(body, 0, 0)) return "in the ground or another walker";
        boolean isInside = scene.stage.overlap(body, 0, 0, scene.platform);
        if (isInside && !walker.crushed()) return "inside and not crushed";
        return walker.crushed() && !wasCrushed && scene.hasWayToGive(body) ? "crushed with a way to give" : null;
    }
}
