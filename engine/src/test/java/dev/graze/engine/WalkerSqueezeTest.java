package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Walkers in nooks, on steep stairs and between platforms and walls, worked out on paper. y points down. */
class WalkerSqueezeTest extends MoveFixture {
    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void inAWedgeTheWallIsTheOneThatItRunsInto(int way) {
        world.addStatic("left", Shape.triangle(-30, -60, 0, 0, -30, 0), 0, 0);
        world.addStatic("right", Shape.triangle(30, -60, 0, 0, 30, 0), 0, 0);
        Walker<String> walker = world.newWalker(box("P", -5, -20));
        walker.walk(0.1 * way, 3);
        assertThat(walker.wallDirection()).isEqualTo(way);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "-1, true"})
    void inTheNookOfAWallASlopingCeilingCountsOnlyForOneThatRises(double dy, boolean isOnCeiling) {
        wall("wall", 10, -50, 10, 100);
        world.addStatic("roof", Shape.triangle(-30, -20, 20, 5, 20, -20), 0, 0);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        walker.walk(5, dy);
        assertThat(walker).returns(1, Walker::wallDirection).returns(isOnCeiling, Walker::onCeiling);
    }

    @Test
    void aLiftIsStraightUpAndNeedsRoom() {
        world.addStatic("ramp", Shape.triangle(-40, 30, 40, 30, 40, -30), 0, 0);
        Walker<String> walker = world.newWalker(box("P", -10, -19, 10, 20));
        walker.walk(0, 0);
        assertAt(walker.collider(), -10, -20);
        walker.collider().setPosition(-10, -17.9);
        assertThat(walker.walk(0, 0).y()).isEqualTo(-17.9);
        wall("roof", -50, -30, 100, 10.5);
        walker.collider().setPosition(-10, -19);
        assertThat(walker.walk(0, 0).y()).isEqualTo(-19);
    }

    @Test
    void oneThatTheGameHasPutOnAFloorFollowsItDownhillAtOnce() {
        world.addStatic("hill", Shape.triangle(0, 10, 80, 50, 0, 50), 0, 0);
        Walker<String> walker = world.newWalker(box("P", 20, 10));
        walker.walk(8, 0);
        assertAt(walker.collider(), 28, 14);
    }

    /** A ball of radius 8 reaches over the first steps, a quarter deep each, and touches a higher one. */
    @ParameterizedTest
    @CsvSource({"2, 2, true", "2.5, 2, false", "2, 2.5, false"})
    void aRoundFootClimbsNarrowStairsOnlyIfEachStepUnderItIsLowEnough(double first, double second, boolean climbs) {
        wall("floor", -90, 0, 400, 9);
        wall("first", 0, -first, 300, first);
        wall("second", 0.25, -first - second, 300, second);
        wall("third", 0.5, -first - second - 2, 300, 2);
        Walker<String> walker = world.newWalker(world.add("P", Shape.circle(8), -20, -8));
        walker.setStepHeight(2);
        for (int frame = 0; frame < 60; frame++) walker.walk(1, 0.5);
        assertThat(walker.collider().maxY()).isCloseTo(climbs ? -6 : 0, within(1e-9));
    }

    @Test
    void aFastRoundFootTakesAStepThoughTheNextIsTooHigh() {
        wall("floor", -90, 0, 400, 9);
        wall("step", 0, -3, 300, 3);
        wall("too high", 20, -7, 300, 4);
        Walker<String> walker = world.newWalker(world.add("P", Shape.circle(5), -6, -5));
        walker.setStepHeight(3);
        walker.walk(30, 0.5);
        assertThat(walker.collider().maxY()).isCloseTo(-3, within(1e-9));
    }

    @Test
    void aStepKeepsTheHitsBeforeItAndDropsTheRiser() {
        wall("floor", -90, 10, 400, 9);
        wall("coin", 12, 0, 1, 5).setSensor(true);
        wall("step", 20, 8, 300, 2);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        walker.setStepHeight(3);
        assertMove(walker.walk(16, 1), 16, -2, "floor TOP 0.0", "coin LEFT 0.125", "step TOP 1.0");
    }

    @Test
    void aRowThatIsPushedAgainstAWallClosesUpAndOnlyTheLastIsCrushed() {
        wall("wall", 36, -40, 9, 90);
        Walker<String> middle = world.newWalker(box("middle", 11, 0));
        Walker<String> last = world.newWalker(box("last", 0, 0));
        Walker<String> first = world.newWalker(box("first", 23, 0));
        world.movePlatform(box("ram", -10, -40, 10, 90), 9, 0);
        assertThat(new double[] {
                    last.collider().x(), middle.collider().x(), first.collider().x()
                })
                .containsExactly(6, 16, 26);
        assertThat(new boolean[] {last.crushed(), middle.crushed(), first.crushed()})
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "4.5, true"})
    void oneThatAPressOnlyJustCatchesSlipsOut(double caught, boolean isCrushed) {
        wall("floor", -90, 10, 200, 9);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        world.movePlatform(box("press", caught - 50, -10, 50, 10), 0, 2);
        assertAt(walker.collider(), isCrushed ? 0 : caught, 0);
        assertThat(walker.crushed()).isEqualTo(isCrushed);
    }

    @Test
    void aSteepFacePushesAlongItsNormal() {
        Collider<String> plough = world.add("plough", Shape.triangle(-30, -30, 30, 50, -30, 50), 0, 0);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        world.movePlatform(plough, 10, 0);
        assertAt(walker.collider(), 6.4, -4.8);
    }

    @Test
    void oneThatIsDeepInAPlatformWhichLeavesItIsNotCrushed() {
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        world.movePlatform(box("block", -43, -40, 50, 90), -1, 0);
        assertAt(walker.collider(), 0, 0);
        assertThat(walker.crushed()).isFalse();
    }

    @Test
    void aRiderThatRoundingHasSunkIsLiftedAndNotCrushed() {
        Walker<String> walker = world.newWalker(box("P", 0, 0.5));
        world.movePlatform(box("lift", -20, 10, 50, 9), 0.25, 0);
        assertAt(walker.collider(), 0.25, 0);
        assertThat(walker.crushed()).isFalse();
    }
}
