package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Snapshot;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private final World<String> world = Graze.builder().yAxis(YAxis.UP).build();
    private final Collider<String> floor = world.add("floor", Shape.box(200, 10), -100, -10);
    private final Collider<String> hero = world.add("hero", Shape.box(10, 20), 0, 0);
    private final Walker<String> walker = world.newWalker(hero);

    @Test
    void refusesBadNumbersAndChangesNothing() {
        List<DoubleConsumer> setters =
                List.of(walker::setMaxSlope, walker::setSnapDistance, walker::setStepHeight, walker::setCornerNudge);
        for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            for (DoubleConsumer setter : setters) {
                assertThatIllegalArgumentException().isThrownBy(() -> setter.accept(bad));
            }
        }
        assertThatIllegalArgumentException().isThrownBy(() -> walker.walk(Double.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> world.movePlatform(floor, 1, Double.NaN));
        assertThat(List.of(hero.x(), floor.x(), walker.stepHeight(), walker.maxSlope()))
                .containsExactly(0.0, -100.0, 0.0, Math.toRadians(46));
    }

    @Test
    void refusesCollidersThatCannotWalk() {
        Collider<String> rock = world.addStatic("rock", Shape.circle(1), 0, 50);
        Collider<String> line = world.add("line", Shape.segment(0, 0, 1, 1), 0, 50);
        assertThatIllegalArgumentException().isThrownBy(() -> world.newWalker(rock));
        assertThatIllegalArgumentException().isThrownBy(() -> world.newWalker(line));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Graze.<String>world().newWalker(hero));
        assertThat(world.newWalker(hero)).isSameAs(walker);
    }

    @Test
    void doesNotTakeTheHeirOfAnIdForItsFloor() {
        walker.walk(0, -1);
        Snapshot standing = world.snapshot();
        floor.remove();
        assertThat(world.add("heir", Shape.box(1, 1), 500, 0).id()).isEqualTo(floor.id());
        assertThat(walker.floor()).isNull();
        world.restore(standing);
        assertThat(walker.floor()).isSameAs(floor);
    }

    @Test
    void doesNotDropThroughAPlatformThatHasTheIdOfItsOldLedge() {
        floor.setOneWay(Side.TOP);
        walker.walk(0, -1);
        walker.dropThrough();
        floor.remove();
        Collider<String> lift = world.add("lift", Shape.box(200, 10), -100, -12);
        lift.setOneWay(Side.TOP);
        assertThat(lift.id()).isEqualTo(floor.id());
        world.movePlatform(lift, 0, 5);
        assertThat(hero.y()).isEqualTo(3);
    }

    @Test
    void endsWithItsCollider() {
        hero.remove();
        world.step();
        Collider<String> crate = world.add("crate", Shape.box(10, 20), 0, 0);
        world.movePlatform(floor, 5, 0);
        assertThat(crate.x()).isZero();
        assertThatIllegalStateException().isThrownBy(() -> walker.walk(1, 0));
        assertThatIllegalStateException().isThrownBy(walker::dropThrough);
        assertThat(walker.crushed()).isFalse();
    }

    @Test
    void losesFloorsThatAreRemoved() {
        walker.walk(0, -1);
        assertThat(walker.floor()).isSameAs(floor);
        walker.dropThrough();
        floor.remove();
        assertThat(walker.floor()).isNull();
        assertThat(walker.walk(0, -1).y()).isEqualTo(-1);
    }

    @Test
    void bouncesOffFloorsWhenTheFilterSaysSo() {
        hero.setPosition(0, 1);
        Move<String> move = walker.walk(2, -4, (mover, other) -> Response.BOUNCE);
        assertThat(List.of(move.x(), move.y(), move.deflectedDx(), move.deflectedDy()))
                .containsExactly(2.0, 3.0, 2.0, 4.0);
        assertThat(walker.onFloor()).isFalse();
    }

    @Test
    void turnsAtWallsThatBounce() {
        Collider<String> wall = world.addStatic("wall", Shape.box(10, 50), 11, 0);
        Move<String> move = walker.walk(4, -1, (mover, other) -> other == wall ? Response.BOUNCE : Response.SLIDE);
        assertThat(List.of(move.x(), move.y(), move.deflectedDx())).containsExactly(-2.0, 0.0, -4.0);
        assertThat(walker.onFloor()).isTrue();
    }
}
