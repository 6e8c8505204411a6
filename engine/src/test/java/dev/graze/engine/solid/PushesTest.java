package dev.graze.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Walker;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

/** Walkers push and carry each other through random ground, and JTS judges where they end. */
class PushesTest {
    private static final int SEEDS = 40;
    private static final int FRAMES = 150;

    private static Stage stage(int seed, Random random, boolean carries) {
        Stage stage = new Stage(seed, random);
        boolean isTopDown = seed % 4 == 3;
        for (int count = random.nextInt(3, 9); count > 0; count--) {
            Walker<String> walker = stage.addWalker();
            walker.setTopDown(isTopDown);
            walker.setPushable(random.nextInt(5) > 0);
            walker.setCarriesRiders(carries && random.nextBoolean());
            walker.setStepHeight(stage.scale.unit * 4 * random.nextInt(2));
        }
        return stage;
    }

    /** Lets all fall, and returns a wish that leads a walker towards another. */
    private static double[] startFrame(Stage stage, Walker<String> pusher, Walker<String> aim) {
        double unit = stage.scale.unit;
        for (Walker<String> walker : stage.walkers) {
            if (!walker.isTopDown() && walker.collider().y() < stage.scale.at(200)) walker.walk(0, 3 * unit);
            stage.scale.store(walker.collider());
        }
        double angle = Math.atan2(
                        aim.collider().y() - pusher.collider().y(),
                        aim.collider().x() - pusher.collider().x())
                + stage.random.nextDouble(-0.8, 0.8);
        double speed = unit * stage.random.nextDouble(0.2, stage.random.nextInt(8) == 0 ? 30 : 4);
        return new double[] {speed * Math.cos(angle), speed * Math.sin(angle)};
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noPushOrRideLeavesAnOverlapOrGoesTooFar(boolean carries) {
        int[] shoved = {0};
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Stage stage = stage(seed, random, carries);
            for (int turn = 0; turn < FRAMES / 15; turn++) {
                Walker<String> pusher = stage.anyWalker();
                Walker<String> aim = stage.anyWalker();
                for (int frame = 0; frame < 15 && faults.isEmpty(); frame++) {
                    shoved[0] += push(stage, pusher, startFrame(stage, pusher, aim), carries, faults);
                }
            }
        });
        assertThat(shoved[0]).isGreaterThan(FRAMES / 10);
    }

    /** Returns how many others the walk has moved. A rider goes as far as its carrier, which may climb. */
    private static int push(Stage stage, Walker<String> pusher, double[] wish, boolean carries, List<String> faults) {
        String before = stage + ": " + pusher.collider().id() + " walks by " + Arrays.toString(wish);
        List<Coordinate> from =
                stage.walkers.stream().map(each -> place(stage, each)).toList();
        pusher.walk(wish[0], wish[1]);
        double length = Math.hypot(wish[0], wish[1]) / stage.scale.unit + stage.scale.rounding();
        int shoved = 0;
        for (int i = 0; i < from.size(); i++) {
            Walker<String> walker = stage.walkers.get(i);
            double gone = from.get(i).distance(place(stage, walker));
            if (gone == 0) continue;
            String who = "walker " + walker.collider() + " ";
            if (!stage.isClear(walker.collider(), 0, 0) || walker.crushed()) {
                faults.add(who + "overlaps after " + before);
            }
            if (walker == pusher) continue;
            shoved++;
            if (!carries && (gone > length || !walker.isPushable())) faults.add(who + "went too far after " + before);
            if (passesGround(stage, from.get(i), place(stage, walker))) {
                faults.add(who + "passed a wall after " + before);
            }
        }
        return shoved;
    }

    @Test
    void aFilterThatThrowsAtAnyCallLeavesNothingHalfMoved() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Stage stage = stage(seed, random, true);
            for (int frame = 0; frame < FRAMES && faults.isEmpty(); frame++) {
                Walker<String> pusher = stage.walkers.get(frame / 20 % stage.walkers.size());
                double[] wish = startFrame(stage, pusher, stage.walkers.get(0));
                if (stage.isChangedByFailure(() -> pusher.walk(wish[0], wish[1]))) faults.add("changed in " + stage);
            }
        });
    }

    private static Coordinate place(Stage stage, Walker<String> walker) {
        return new Coordinate(
                stage.scale.pixels(walker.collider().x()),
                stage.scale.pixels(walker.collider().y()));
    }

    /** A slide may round a corner, but the straight way of a figure's middle crosses no wall from side to side. */
    private static boolean passesGround(Stage stage, Coordinate from, Coordinate to) {
        Coordinate[] way = {new Coordinate(from.x, from.y - 6), new Coordinate(to.x, to.y - 6)};
        return Ground.JTS.createLineString(way).intersection(stage.ground.solid).getLength() >= 8;
    }
}
