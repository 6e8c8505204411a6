package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An end names the entities that touched, whatever a pool has done with their colliders since. */
class ContactDataTest {
    private static final Shape BOX = Shape.box(10, 10);

    private final World<Object> world = Graze.world();
    private final Collider<Object> target = world.add("target", BOX, 0, 0);
    private final Collider<Object> bullet = world.add("first", BOX, 5, 0);
    private final List<String> ends = new ArrayList<>();

    ContactDataTest() {
        world.addListener(ContactListener.onEnd(contact -> ends.add(contact.dataA() + " " + contact.dataB())));
    }

    @Test
    void aColliderThatIsReusedInItsOwnBeginStillEndsAsWhatItWas() {
        world.addListener(ContactListener.onBegin(contact -> {
            bullet.setEnabled(false);
            bullet.setData("second");
            assertThat(contact.dataB()).isEqualTo("second");
        }));
        world.step();
        bullet.setData("third");
        world.step();
        assertThat(ends).containsExactly("target first");
    }

    @Test
    void anEndHasTheDataOfTheLastStepWithTheContact() {
        world.step();
        bullet.setData(null);
        world.step();
        bullet.setData("too late");
        bullet.setPosition(99, 0);
        world.step();
        assertThat(ends).containsExactly("target null");
    }

    @Test
    void aCopyOfAnEndKeepsItsDataAndAnyOtherFollowsTheCollider() {
        List<Contact<Object>> copies = new ArrayList<>();
        world.addListener(
                ContactListener.onEnd(contact -> copies.add(contact.copy().copy())));
        world.step();
        copies.add(world.contacts().get(0).copy());
        bullet.setEnabled(false);
        world.step();
        target.setData("new");
        assertThat(copies).extracting(Contact::dataA).containsExactly("new", "target");
    }

    @Test
    void replacedDataIsKeptOnlyUntilTheNextStepOrInASnapshot() {
        Watched watched = new Watched();
        bullet.setData(watched.add(new StringBuilder("old")));
        world.step();
        bullet.setData("new");
        Snapshot snapshot = world.snapshot();
        world.step();
        world.restore(snapshot);
        bullet.remove();
        world.step();
        assertThat(ends).containsExactly("target old");

        world.snapshot(snapshot);
        assertThat(watched.survivors()).isEmpty();
    }
}
