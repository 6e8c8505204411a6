package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.graze.api.Collider;
import dev.graze.engine.WalkerStage.Figure;
import dev.graze.engine.WalkerStage.Hero;
import dev.graze.engine.WalkerStage.Way;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Random play on random levels, against JTS. Run longer with -Dgraze.rounds. */
class WalkerLevelsTest {
    private static final int ROUNDS = Integer.getInteger("graze.rounds", 60);
    private static final int FRAMES = 150;
    private static final double MARGIN = 0.005;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void staysOutsideSolidsAndKnowsItsFloor() {
        List<Way> ways = WalkerStage.ways();
        for (int seed = 0; seed < ROUNDS; seed++) {
            Play play = new Play(ways.get(seed * 37 % ways.size()), seed);
            for (int frame = 0; frame < FRAMES; frame++) {
                play.next();
                assertThat(play.touches(0, -MARGIN)).as("inside: %s", play).isFalse();
                if (play.hero.walker.onFloor()) {
                    assertThat(play.touches(-MARGIN, MARGIN))
                            .as("floats: %s", play)
                            .isTrue();
                } else if (play.dy < -0.1 && Math.abs(play.hero.x() - play.fromX) < MARGIN) {
                    assertThat(play.hero.y()).as("hangs: %s", play).isLessThan(play.fromY);
                }
            }
        }
    }

    @Test
    void takesTheSamePathHoweverTheLevelIsBuilt() {
        List<Way> ways =
                WalkerStage.ways().stream().filter(way -> !way.floats()).toList();
        for (int seed = 0; seed < ROUNDS; seed++) {
            Way way = ways.get(seed * 37 % ways.size());
            Play play = new Play(way, seed);
            Play plain = new Play(new Way(way.figure(), 1, 1, 1, false, false), seed);
            for (int frame = 0; frame < FRAMES; frame++) {
                play.next();
                plain.next();
                assertThat(Math.hypot(play.hero.x() - plain.hero.x(), play.hero.y() - plain.hero.y()))
                        .as("%s against %s, %s", play, plain.hero.x(), plain.hero.y())
                        .isLessThan(MARGIN);
            }
        }
    }

    @Test
    void warmWalksAndPlatformsAllocateNothing() {
        WalkerStage stage = new WalkerStage(new Way(Figure.CAPSULE, 1, 1, 1, true, false));
        stage.floor();
        stage.block(16, 0, 16, 3);
        stage.solid(48, 0, 96, 0, 96, 32);
        Collider<String> lift = stage.slab("lift", -32, 100, 64, 8);
        Hero rider = stage.hero(0, 108);
        Hero runner = stage.hero(0, 0);
        runner.walker.setStepHeight(4);
        long bytes = 0;
        for (int round = 0; round < 10; round++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 80; i++) {
                stage.movePlatform(lift, i < 40 ? 2 : -2, 0);
                runner.walk(i < 40 ? 2 : -2, -1);
            }
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(bytes).isZero();
        rider.isAt(0, 108);
        runner.isAt(0, 0);
    }

    /** A room of blocks, steps and slopes, and a player who runs and jumps at random. */
    private static final class Play {
        final WalkerStage stage;
        final Hero hero;
        final Random random;
        final int seed;
        int frame;
        double fromX;
        double fromY;
        double dx;
        double dy;

        Play(Way way, int seed) {
            this.seed = seed;
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            stage = new WalkerStage(way);
            stage.block(-96, -16, 192, 16);
            stage.block(-96, 0, 16, 256);
            stage.block(80, 0, 16, 256);
            for (int x = -80; x < 80; x += 16) {
                addPiece(x, 0);
                if (random.nextInt(5) == 0) addPiece(x, 33);
            }
            hero = stage.hero(random.nextDouble(-70, 70), 70);
            if (random.nextBoolean()) hero.walker.setStepHeight(stage.length(4.3));
            if (random.nextBoolean()) hero.walker.setCornerNudge(stage.length(2.3));
        }

        private void addPiece(double x, double y) {
            double height = 4 << random.nextInt(4);
            switch (random.nextInt(5)) {
                case 0 -> stage.block(x, y, 16, height);
                case 1 -> stage.solid(x, y, x + 16, y, x + 16, y + height);
                case 2 -> stage.solid(x, y, x + 16, y, x, y + height);
                default -> {}
            }
        }

        void next() {
            if (frame++ % 12 == 0) dx = random.nextDouble(-5, 5);
            boolean jumps = random.nextInt(15) == 0 && hero.walker.onFloor();
            dy = jumps ? 6.1 : hero.deflectedDy - 0.37;
            fromX = hero.x();
            fromY = hero.y();
            hero.walk(dx, dy);
        }

        /** Returns whether the walker, shifted along y and grown by a margin, meets a solid. */
        boolean touches(double shift, double margin) {
            double x = hero.x();
            double y = hero.y() + shift;
            double radius = WalkerStage.HALF_WIDTH;
            double inset = stage.isBox() ? 2 * MARGIN : radius;
            Geometry core = stage.isBox()
                    ? WalkerStage.JTS.toGeometry(
                            new Envelope(x - radius + inset, x + radius - inset, y + inset, y + stage.height() - inset))
                    : WalkerStage.JTS.createLineString(new Coordinate[] {
                        new Coordinate(x, y + radius), new Coordinate(x, y + stage.height() - radius)
                    });
            return stage.solids.stream().anyMatch(solid -> solid.isWithinDistance(core, inset + margin));
        }

        @Override
        public String toString() {
            return "seed %d, %s, step %s, frame %d: %s, %s by %s, %s to %s, %s"
                    .formatted(
                            seed, stage.way, hero.walker.stepHeight(), frame, fromX, fromY, dx, dy, hero.x(), hero.y());
        }
    }
}
