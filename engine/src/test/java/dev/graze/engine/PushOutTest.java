package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PushOutTest extends MoveFixture {
    @ParameterizedTest
    @CsvSource({"23,41,23,38", "31.5,41,31.5,38", "14,40,16,38", "20,20,20,20", "30,50,30,38"})
    void leavesSeamsAndCornersByTheShortestWay(double x, double y, double freeX, double freeY) {
        tiles("#....", "#....", "#....", "#####", "#####");
        Collider<String> mover = box("P", x, y);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, freeX, freeY);
    }

    @ParameterizedTest
    @CsvSource({"43,30,43,-10", "43,56,43,96", "30,43,-10,43", "56,43,96,43", "43,43,43,-10", "56,56,56,96"})
    void whatIsBuriedLeavesAlongTheNearestAxisAndTiesGoUpAndDown(double x, double y, double freeX, double freeY) {
        tiles("######", "######", "######", "######", "######", "######");
        Collider<String> mover = box("P", x, y);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, freeX, freeY);
    }

    @Test
    void whatIsBuriedUnderASlopeEndsOnItAndNotAboveItsBounds() {
        TileLayer<String> layer = tiles("#########", "#########", "#########", "#########", "#########", "#########");
        layer.setTile(4, 0, Shape.triangle(0, 16, 16, 16, 16, 0));
        Collider<String> mover = box("P", 66, 30, 4, 4);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 66, 6);
    }

    @Test
    void risesOutOfAWedge() {
        world.addStatic("left", Shape.triangle(-30, 0, 0, 60, -30, 60), 0, 0);
        world.addStatic("right", Shape.triangle(30, 0, 0, 60, 30, 60), 0, 0);
        Collider<String> mover = box("P", -5, 43);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, -5, 40);
    }

    @Test
    void staysInASlotThatIsTooNarrow() {
        wall("left", -50, -500, 50, 1000);
        wall("right", 8, -500, 50, 1000);
        Collider<String> mover = box("P", -1, 0);
        assertThat(world.pushOut(mover)).isFalse();
        assertAt(mover, -1, 0);
    }

    @Test
    void ignoresWhatIsNotSolid() {
        wall("coin", 0, 0, 10, 10).setSensor(true);
        wall("platform", 0, 5, 10, 10).setOneWay(Side.TOP);
        Collider<String> mover = box("P", 0, 0);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 0, 0);
    }
}
