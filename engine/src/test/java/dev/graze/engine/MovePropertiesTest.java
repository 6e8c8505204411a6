package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.engine.MoveLevel.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** Long runs of moves through random levels, held against JTS and each other. Run longer with -Dgraze.rounds. */
class MovePropertiesTest {
    /** So many seeds meet each mover at each scale. */
    private static final int SEEDS = 72 * Math.max(1, Integer.getInteger("graze.rounds", 15) / 15);

    private static final int FRAMES = 150;

    @Test
    void aMoverNeverEntersASolidAndArrivesExactlyIfNothingBlocks() {
        forEachSeed(seed -> run(seed, false));
    }

    @Test
    void positionsKeptInFloatsNeverSinkIn() {
        forEachSeed(seed -> run(seed, true));
    }

    @Test
    void tilesAndSeparateCollidersGiveTheSamePath() {
        forEachSeed(seed -> compare(seed, false));
    }

    @Test
    void aMirroredLevelMirrorsThePath() {
        forEachSeed(seed -> compare(seed, true));
    }

    @Test
    void noSeamSlowsAMoverOnAFloorWallOrCeiling() {
        forEachSeed(MovePropertiesTest::skim);
    }

    @Test
    void pushOutFreesAMoverOrLeavesItAlone() {
        forEachSeed(seed -> {
            MoveLevel level = new MoveLevel(seed, 0.3);
            Player player = level.play(level.random.nextBoolean(), false);
            Collider<String> mover = player.mover();
            for (int i = 0; i < 30; i++) {
                double x = level.at(16 + level.random.nextInt(256) / 2.0);
                double y = level.at(16 + level.random.nextInt(256) / 2.0);
                mover.setPosition(x, y);
                boolean isFree = player.world().pushOut(mover);
                boolean mustStay = !isFree || level.isClear(x, y, x, y, -level.rounding);
                if (mustStay && (mover.x() != x || mover.y() != y)) return "moved from " + x + ", " + y;
                if (isFree != level.isClear(mover.x(), mover.y(), mover.x(), mover.y(), level.rounding)) {
                    return "wrongly " + isFree + " from " + x + ", " + y;
                }
            }
            return null;
        });
    }

    /** A check returns what is wrong, or null. */
    private static void forEachSeed(IntFunction<String> check) {
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < SEEDS && faults.size() < 8; seed++) {
            String fault = check.apply(seed);
            if (fault != null) faults.add("\nseed " + seed + ": " + fault);
        }
        assertThat(faults).isEmpty();
    }

    private static String run(int seed, boolean inFloats) {
        MoveLevel level = new MoveLevel(seed, 0.35);
        double depth = inFloats ? 3 * Math.ulp((float) (Math.abs(level.offset) + 160 * level.unit)) : level.rounding;
        // Floats that far out cannot hold a position at all.
        if (depth > 0.05 * level.unit) return null;
        Player player = level.play(level.random.nextBoolean(), false);
        Collider<String> mover = player.mover();
        Pilot pilot = new Pilot(level, level.random.nextBoolean());
        for (int frame = 0; frame < FRAMES; frame++) {
            if (inFloats) mover.setPosition((float) mover.x(), (float) mover.y());
            double x = mover.x();
            double y = mover.y();
            pilot.steer();
            Move<String> move = player.world().move(mover, pilot.dx, pilot.dy, (a, b) -> pilot.response);
            String fault = judge(level, x, y, pilot, move, depth);
            if (fault != null) return fault + " in frame " + frame + " from " + x + ", " + y + pilot + move;
            pilot.follow(move);
        }
        return null;
    }

    private static String judge(MoveLevel level, double x, double y, Pilot pilot, Move<String> move, double depth) {
        if (level.isClear(x, y, x + pilot.dx, y + pilot.dy, -level.rounding)
                && (move.x() != x + pilot.dx
                        || move.y() != y + pilot.dy
                        || !move.hits().isEmpty())) {
            return "blocked by nothing";
        }
        double fromX = x;
        double fromY = y;
        for (Hit<String> hit : move.hits()) {
            if (hit.startedInside()) return "started inside";
            if (!level.isClear(fromX, fromY, hit.x(), hit.y(), depth)) return "passed through a solid";
            fromX = hit.x();
            fromY = hit.y();
        }
        return level.isClear(fromX, fromY, move.x(), move.y(), depth) ? null : "ended in or beyond a solid";
    }

    /** The twin is put back in step after each move, as a round corner magnifies rounding. */
    private static String compare(int seed, boolean mirrored) {
        MoveLevel level = new MoveLevel(seed, 0.35);
        Player one = level.play(!mirrored, false);
        Player twin = level.play(false, mirrored);
        Pilot pilot = new Pilot(level, false);
        int sign = mirrored ? -1 : 1;
        // Where a curve grazes, rounding across it shifts the touch along it by the square root.
        double allowed = 4 * Math.sqrt(level.rounding * level.unit);
        for (int frame = 0; frame < FRAMES; frame++) {
            double x = one.mover().x();
            double y = one.mover().y();
            twin.mover().setPosition(sign * x, y);
            pilot.steer();
            Move<String> move = one.world().move(one.mover(), pilot.dx, pilot.dy);
            Move<String> other = twin.world().move(twin.mover(), sign * pilot.dx, pilot.dy);
            if (Math.hypot(move.x() - sign * other.x(), move.y() - other.y()) > allowed
                    && !isTie(move, other, mirrored)) {
                return "from " + x + ", " + y + pilot + move + " against " + other;
            }
            pilot.follow(move);
        }
        return null;
    }

    /** Rounding decides where the last impact allowed falls, and a tip that meets a tip goes left in either level. */
    private static boolean isTie(Move<String> move, Move<String> other, boolean mirrored) {
        if (Math.max(move.hits().size(), other.hits().size()) >= 16) return true;
        for (Hit<String> one : move.hits()) {
            for (Hit<String> two : other.hits()) {
                boolean isSameHit = one.other().id() == two.other().id() && Math.abs(one.time() - two.time()) < 1e-6;
                if (mirrored && isSameHit && one.normalX() < 0 && two.normalX() < 0) return true;
            }
        }
        return false;
    }

    private static String skim(int seed) {
        MoveLevel level = new MoveLevel(seed, 0);
        Player player = level.play(level.random.nextBoolean(), false);
        Collider<String> mover = player.mover();
        for (int[] into : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
            mover.setPosition(level.at(64), level.at(64));
            player.world().move(mover, 500 * level.unit * into[0], 500 * level.unit * into[1]);
            for (int frame = 0; frame < 60; frame++) {
                double along = level.unit * (frame / 15 % 2 == 0 ? 2 : -2);
                double press = level.unit * level.random.nextInt(1, 40) / 4;
                double x = mover.x() + along * into[1];
                double y = mover.y() + along * into[0];
                Move<String> move = player.world()
                        .move(mover, along * into[1] + press * into[0], along * into[0] + press * into[1]);
                boolean onlyTheFace = move.hits().stream()
                        .allMatch(hit -> hit.normalX() * into[0] + hit.normalY() * into[1] < -0.999999);
                if (!onlyTheFace || Math.hypot(move.x() - x, move.y() - y) > level.rounding) {
                    return "wanted " + x + ", " + y + " but got " + move;
                }
            }
        }
        return null;
    }

    /** Runs, falls, jumps and dashes. Whole numbers of units make it meet corners exactly. */
    private static final class Pilot {
        private final MoveLevel level;
        private final boolean inWholeUnits;
        private double run;
        double dx;
        double dy;
        Response response = Response.SLIDE;

        Pilot(MoveLevel level, boolean inWholeUnits) {
            this.level = level;
            this.inWholeUnits = inWholeUnits;
        }

        void steer() {
            int dice = level.random.nextInt(40);
            if (dice < 4) run = upTo(5);
            dx = dice == 4 ? upTo(400) : run;
            dy = dice == 4 ? upTo(400) : dice == 5 ? upTo(14) : Math.min(dy, 20 * level.unit) + level.unit;
            response = level.random.nextInt(10) == 0 ? Response.BOUNCE : Response.SLIDE;
        }

        void follow(Move<String> move) {
            dy = Math.max(move.deflectedDy(), -14 * level.unit);
        }

        private double upTo(int units) {
            double value = level.random.nextDouble(-units, units);
            return level.unit * (inWholeUnits ? Math.rint(value) : value);
        }

        @Override
        public String toString() {
            return " by " + dx + ", " + dy + " with " + response + ": ";
        }
    }
}
