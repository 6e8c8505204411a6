package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.model.SloppyBroadphase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Handles, ids, lists and filters. */
class ColliderTest extends WorldFixture {
    @Test
    void aNewWorldAndColliderHaveTheDefaults() {
        Collider<String> collider = box(null, 1, 2, 3, 4);
        assertThat(world)
                .extracting(World::yAxis, World::touchingCounts, World::pairFilter)
                .containsExactly(YAxis.DOWN, true, null);
        assertThat(collider)
                .extracting(Collider::id, Collider::data, Collider::layers, Collider::mask)
                .containsExactly(0, null, 1L, -1L);
        assertThat(collider)
                .extracting(Collider::isEnabled, Collider::isSensor, Collider::isStatic, Collider::isRemoved)
                .containsExactly(true, false, false, false);
        assertThat(collider)
                .extracting(Collider::minX, Collider::minY, Collider::maxX, Collider::maxY)
                .containsExactly(1.0, 2.0, 4.0, 6.0);
    }

    @ParameterizedTest
    @CsvSource({"5, 5, 0", "10, 10, 0", "-2, 5, 2", "5, 17, 7", "13, -4, 5"})
    void distanceIsToTheNearestPointOfTheBox(double x, double y, double distance) {
        assertThat(box("a", 0, 0).distanceTo(x, y)).isEqualTo(distance);
    }

    @Test
    void addTakesTheLowestFreeId() {
        for (int i = 0; i < 5; i++) box("old", 100 * i, 0);
        world.step();
        for (int id : new int[] {3, 1, 4}) world.collider(id).remove();
        assertThat(world.size()).isEqualTo(2);
        assertThat(world.idLimit()).isGreaterThan(4);
        for (int id : new int[] {-1, 1, 5, Integer.MAX_VALUE}) {
            assertThat(world.collider(id)).isNull();
        }
        for (int id : new int[] {1, 3, 4, 5}) assertThat(box("new", 0, 0).id()).isEqualTo(id);
    }

    @Test
    void anIdWithAContactIsFreeOnceTheEndsAreDelivered() {
        Collider<String> a = box("a", 0, 0);
        box("b", 5, 0);
        world.step();
        a.remove();
        assertThat(world.collider(0)).isNull();
        assertThat(box("c", 5, 0).id()).isEqualTo(2);
        List<Integer> ids = new ArrayList<>();
        world.addListener(
                ContactListener.onBegin(contact -> ids.add(box("d", 99, 0).id())));
        world.step();
        assertThat(ids).containsExactly(0);
    }

    @Test
    void aRemovedHandleKeepsItsValuesAndNeverBecomesTheNextHolderOfItsId() {
        Collider<String> old = wall("old", 1, 2, 3, 4);
        Shape shape = old.shape();
        old.setLayers(6);
        old.setMask(7);
        old.setSensor(true);
        old.remove();
        Collider<String> next = box("next", 50, 50);
        box("other", 55, 50);
        old.remove();
        assertThat(heard.step()).containsExactly("begin next other");
        assertThat(world.collider(0)).isSameAs(next).isNotEqualTo(old);
        assertThat(old.contacts()).isEmpty();
        assertThat(old)
                .extracting(Collider::id, Collider::data, Collider::shape, Collider::layers, Collider::mask)
                .containsExactly(0, "old", shape, 6L, 7L);
        assertThat(old)
                .extracting(Collider::x, Collider::y, Collider::minX, Collider::minY, Collider::maxX, Collider::maxY)
                .containsExactly(1.0, 2.0, 1.0, 2.0, 4.0, 6.0);
        assertThat(old)
                .extracting(Collider::isRemoved, Collider::isStatic, Collider::isSensor, Collider::isEnabled)
                .containsOnly(true);
        assertThat(old.distanceTo(0, 2)).isEqualTo(1);
    }

    @Test
    void aLoopOverCollidersMayAddAndRemove() {
        for (String name : List.of("a", "b", "c")) box(name, 0, 0);
        for (Collider<String> each : world.colliders()) {
            each.remove();
            box(each.data() + "2", 0, 0);
        }
        assertThat(world.colliders()).extracting(Collider::data).containsExactly("a2", "b2", "c2");
    }

    @Test
    void contactListsAreUnmodifiableHoldDistinctObjectsAndMayBeNested() {
        box("a", 0, 0);
        Collider<String> b = box("b", 8, 0);
        Collider<String> c = box("c", 16, 0);
        world.step();
        List<Contact<String>> all = List.copyOf(world.contacts());
        List<Contact<String>> ofB = b.contacts();
        assertThat(c.contacts()).extracting(Contact::b).containsExactly(b);
        assertThat(ofB).extracting(Contact::a).containsExactly(b, b);
        assertThat(ofB).extracting(Contact::side).containsExactly(Side.RIGHT, Side.LEFT);
        assertThat(all).extracting(Contact::b).containsExactly(b, c);
        for (List<?> list : List.of(world.contacts(), ofB, world.colliders())) {
            assertThatThrownBy(list::clear).isInstanceOf(UnsupportedOperationException.class);
        }
    }

    @Test
    void twoStaticsNeverPairButAMovedStaticMeetsAMover() {
        Collider<String> door = wall("door", 0, 0, 10, 10);
        wall("frame", 5, 0, 10, 10);
        box("hero", 50, 0);
        assertThat(heard.step()).isEmpty();
        door.setPosition(45, 0);
        assertThat(heard.step()).containsExactly("begin hero door");
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 1", "2, 2, 0", "1, 1, 0", "-1, -1, 1", "0, -1, 0"})
    void bothMasksMustHaveALayerOfTheOther(long maskOfA, long maskOfB, int contacts) {
        box("a", 0, 0).setMask(maskOfA);
        Collider<String> b = box("b", 5, 0);
        b.setLayers(2);
        b.setMask(maskOfB);
        assertThat(heard.step()).hasSize(contacts);
    }

    @Test
    void thePairFilterIsAskedOncePerStepAndTouchingPairMoverFirst() {
        use(Graze.builder().broadphase(SloppyBroadphase::new).build());
        box("a", 0, 0);
        wall("wall", 10, 0, 10, 10);
        box("b", 5, 0);
        box("far", 500, 0);
        List<String> asked = new ArrayList<>();
        Thread caller = Thread.currentThread();
        world.setPairFilter((a, b) -> asked.add(a.data() + " " + b.data()) && Thread.currentThread() == caller);
        assertThat(heard.step()).hasSize(3);
        assertThat(asked).containsExactlyInAnyOrder("a wall", "a b", "b wall");
    }

    @Test
    void aFilterThatThrowsOrStepsLosesNoEvent() {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        heard.step();
        b.remove();
        box("c", 5, 0);
        world.setPairFilter((first, second) -> {
            world.step();
            return true;
        });
        assertThatIllegalStateException().isThrownBy(world::step);
        world.setPairFilter(null);
        assertThat(heard.step()).containsExactly("end a b", "begin a c");
    }
}
