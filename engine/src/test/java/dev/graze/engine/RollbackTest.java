package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Snapshot;
import dev.graze.api.Subscription;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RollbackTest extends WorldFixture {
    @Test
    void aRemovedColliderComesBackAsTheSameHandleWithAllItsSettings() {
        Shape shape = Shape.box(4, 6);
        Collider<String> a = world.add("a", shape, 1, 2);
        a.setLayers(6);
        a.setMask(5);
        a.setSolidMask(4);
        a.setOneWay(Side.LEFT);
        a.setRotation(0.5);
        a.setSwept(true);
        a.setSensor(true);
        a.setEnabled(false);
        Snapshot saved = world.snapshot();
        a.setData("changed");
        a.remove();
        Collider<String> heir = box("heir", 50, 60);

        world.restore(saved);
        assertThat(world.colliders()).containsExactly(a);
        assertThat(world.collider(0)).isSameAs(a);
        assertThat(a.shape()).isSameAs(shape);
        assertThat(List.of(a.data(), a.x(), a.y(), a.layers(), a.mask(), a.solidMask(), a.oneWay(), a.rotation()))
                .isEqualTo(List.of("a", 1.0, 2.0, 6L, 5L, 4L, Side.LEFT, 0.5));
        assertThat(List.of(a.isRemoved(), a.isSwept(), a.isSensor(), a.isEnabled()))
                .containsExactly(false, true, true, false);
        assertThat(heir.isRemoved()).isTrue();
        assertThat(heir.x()).isEqualTo(50);
        assertThatThrownBy(() -> heir.setPosition(0, 0)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aContactGoesOnWithoutAnEventAndKeepsItsGeometry() {
        Collider<String> a = box("a", 0, 0);
        box("b", 0, 7);
        heard.step();
        Snapshot saved = world.snapshot();
        a.setPosition(100, 0);
        assertThat(heard.step()).containsExactly("end a b");

        for (int time = 0; time < 3; time++) {
            world.restore(saved);
            assertThat(heard.take()).isEmpty();
            assertThat(a.contacts().get(0).depth()).isEqualTo(3);
            assertThat(heard.step()).containsExactly("stay a b");
            a.setPosition(-100, 0);
            assertThat(heard.step()).containsExactly("end a b");
            assertThat(heard.last().side()).isEqualTo(Side.TOP);
        }
    }

    @Test
    void aPendingEndIsHeardAgainAndHoldsItsIdUntilThen() {
        Collider<String> a = box("a", 0, 0);
        box("b", 5, 0);
        heard.step();
        a.remove();
        Snapshot saved = world.snapshot();
        heard.step();
        assertThat(box("heir", 100, 0).id()).isZero();

        world.restore(saved);
        assertThat(box("c", 100, 0).id()).isEqualTo(2);
        assertThat(heard.step()).containsExactly("end a b");
        assertThat(box("d", 200, 0).id()).isZero();
    }

    @Test
    void aRemovedLayerWithAPendingEndGetsItsTilesBack() {
        TileLayer<String> level = world.addTiles("level", 2, 1, 10, 10, 0, 0);
        level.setKind(0, 0, TileLayer.Kind.of(Shape.box(10, 10)).withTag(7));
        box("hero", 0, -10);
        world.step();
        Snapshot present = world.snapshot();
        level.remove();
        Snapshot removed = world.snapshot();
        world.restore(present);
        level.clearTile(0, 0);

        world.restore(removed);

        assertThat(level.isRemoved()).isTrue();
        assertThat(level.kind(0, 0).tag()).isEqualTo(7);
    }

    @Test
    void aListenerAddedSinceHasHeardNothing() {
        box("a", 0, 0);
        box("b", 5, 0);
        heard.step();
        Snapshot saved = world.snapshot();
        Recorder late = Recorder.on(world);
        assertThat(late.step()).containsExactly("begin a b");

        world.restore(saved);
        heard.take();
        assertThat(late.step()).containsExactly("begin a b");
        assertThat(heard.take()).containsExactly("stay a b");
    }

    @Test
    void aChangeThatNoStepHasSeenIsPartOfTheSnapshot() {
        Collider<String> a = box("a", 0, 0);
        box("b", 50, 0);
        heard.step();
        a.setPosition(45, 0);
        Snapshot saved = world.snapshot();
        for (int step = 0; step < 60; step++) heard.step();

        world.restore(saved);
        assertThat(world.contacts()).isEmpty();
        assertThat(heard.step()).containsExactly("begin a b");
    }

    @Test
    void queriesAndMovesSeeTheRestoredTilesAndStatics() {
        TileLayer<String> tiles = world.addTiles("tiles", 200, 200, 10, 10, 0, 0);
        tiles.setTile(150, 150, Shape.box(10, 10));
        Collider<String> wall = wall("wall", -20, 0, 10, 10);
        Collider<String> a = box("a", -50, 0);
        Snapshot saved = world.snapshot();
        tiles.clearTile(150, 150);
        tiles.setTile(0, 0, Shape.box(10, 10));
        wall.setPosition(-500, 0);
        Query<String> query = world.newQuery();
        assertThat(query.point(1505, 1505)).isEmpty();
        tiles.remove();

        world.restore(saved);
        assertThat(query.point(1505, 1505)).containsExactly(tiles);
        assertThat(query.point(5, 5)).isEmpty();
        assertThat(world.move(a, 100, 0).x()).isEqualTo(-30);
    }

    @Test
    void aWalkerGetsBackItsFloorAndSettingsAndOneMadeSinceRefusesToWalk() {
        Collider<String> floor = wall("floor", -100, 10, 200, 10);
        Walker<String> walker = world.newWalker(box("a", 0, 0));
        Collider<String> b = box("b", 50, 0);
        walker.setStepHeight(3);
        walker.walk(0, 1);
        Snapshot saved = world.snapshot();
        walker.setStepHeight(0);
        walker.walk(0, -20);
        Walker<String> late = world.newWalker(b);

        world.restore(saved);
        assertThat(walker.floor()).isSameAs(floor);
        assertThat(walker.stepHeight()).isEqualTo(3);
        assertThatThrownBy(() -> late.walk(1, 0)).hasMessageContaining("newWalker");
    }

    @Test
    void aRingOfSnapshotsGoesBackAndForward() {
        for (int i = 0; i < 700; i++) box("box", 8 * i, 0);
        Snapshot[] ring = {world.snapshot(), world.snapshot(), world.snapshot()};
        long[] checksums = new long[ring.length];
        for (int frame = 0; frame < 20; frame++) {
            world.collider(frame * 37).setPosition(frame, 100);
            box("new", frame, 105);
            world.step();
            assertThat(world.snapshot(ring[frame % 3])).isSameAs(ring[frame % 3]);
            checksums[frame % 3] = world.checksum();
        }
        assertThat(checksums).doesNotHaveDuplicates();
        for (int slot : new int[] {2, 0, 1, 2, 1}) {
            world.restore(ring[slot]);
            assertThat(world.checksum()).isEqualTo(checksums[slot]);
        }
    }

    @Test
    void bulkPositionsOfBusyMoversAreTakenBack() {
        Collider<String> a = box("a", 0, 0);
        world.step();
        world.setPositions(new int[] {a.id()}, new double[] {1}, new double[] {2}, 1);
        Snapshot saved = world.snapshot();
        world.setPositions(new int[] {a.id()}, new double[] {3}, new double[] {4}, 1);
        Snapshot later = world.snapshot();
        world.restore(saved);
        assertThat(List.of(a.x(), a.y())).containsExactly(1.0, 2.0);
        world.restore(later);
        assertThat(List.of(a.x(), a.y())).containsExactly(3.0, 4.0);
    }

    @Test
    void theChecksumSeesEachSettingButNotTheData() {
        TileLayer<String> tiles = world.addTiles("tiles", 2, 2, 10, 10, 100, 0);
        Collider<String> a = box("a", 0, 0);
        Walker<String> walker = world.newWalker(a);
        box("b", 5, 0);
        List<Runnable> changes = List.of(
                () -> {},
                () -> a.setPosition(Double.MIN_VALUE, 0),
                () -> a.setPosition(0, 1),
                () -> a.setShape(Shape.box(10, 11)),
                () -> a.setShape(Shape.circle(5)),
                () -> a.setShape(Shape.triangle(0, 0, 10, 0, 0, 10)),
                () -> a.setShape(Shape.triangle(0, 0, 10, 0, 10, 10)),
                () -> a.setRotation(1),
                () -> a.setLayers(2),
                () -> a.setMask(2),
                () -> a.setSolidMask(2),
                () -> a.setWeight(2),
                () -> a.setOneWay(Side.TOP),
                () -> a.setSensor(true),
                () -> a.setSwept(true),
                () -> a.setEnabled(false),
                a::remove,
                () -> tiles.setTile(0, 1, Shape.box(10, 10)),
                () -> tiles.setTile(1, 0, Shape.box(10, 10)),
                () -> tiles.setTile(1, 0, Shape.box(10, 5)),
                () -> walker.setStepHeight(1),
                () -> walker.setMaxSlope(1),
                world::step);
        Snapshot saved = world.snapshot();
        List<Long> checksums = new ArrayList<>();
        for (Runnable change : changes) {
            change.run();
            checksums.add(world.checksum());
            world.restore(saved);
            assertThat(world.checksum()).isEqualTo(checksums.get(0));
        }
        assertThat(checksums).doesNotHaveDuplicates();
        a.setData("other");
        assertThat(world.checksum()).isEqualTo(checksums.get(0));
    }

    @Test
    void anotherWorldsSnapshotAndCallsInsideAListenerAreRefused() {
        Snapshot foreign = Graze.world().snapshot();
        assertThatThrownBy(() -> world.restore(foreign)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> world.snapshot(foreign)).isInstanceOf(IllegalArgumentException.class);

        Snapshot saved = world.snapshot();
        for (Runnable call :
                List.<Runnable>of(world::snapshot, () -> world.snapshot(saved), () -> world.restore(saved))) {
            box("a", 0, 0);
            box("b", 5, 0);
            Subscription calling = world.addListener(ContactListener.onBegin(contact -> call.run()));
            assertThatThrownBy(world::step).hasMessageContaining("inside a listener");
            calling.close();
            world.restore(saved);
            assertThat(world.size()).isZero();
        }
    }

    @Test
    void aLevelThatHasNotChangedIsNotCopiedAgain() {
        world.addTiles("tiles", 1000, 1000, 10, 10, 0, 0).setTile(3, 3, Shape.box(10, 10));
        for (int i = 0; i < 20_000; i++) wall("wall", 20 * i, -50, 10, 10);
        Collider<String> a = box("a", 0, -100);
        long first = bytesOf(world::snapshot);
        a.setPosition(1, -100);
        world.step();
        assertThat(bytesOf(world::snapshot)).isLessThan(first / 50);
    }

    @Test
    void aWarmRingAndItsRestoresAllocateNothing() {
        for (int i = 0; i < 1000; i++) box("box", 8 * i, 0);
        world.step();
        Snapshot[] ring = {world.snapshot(), world.snapshot(), world.snapshot()};
        long bytes = 0;
        for (int frame = 0; frame < 60; frame++) {
            for (Collider<String> each : world.colliders()) each.setPosition(each.x(), frame);
            heard.step();
            Snapshot oldest = ring[frame % 3];
            Snapshot next = ring[(frame + 1) % 3];
            if (frame == 30) bytes = 0;
            bytes += bytesOf(() -> world.snapshot(oldest));
            if (frame % 4 == 0) bytes += bytesOf(() -> world.restore(next));
        }
        assertThat(bytes).isZero();
    }

    private static long bytesOf(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
