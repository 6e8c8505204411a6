package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A step passes over the contacts that go on if no listener wants stays. These worlds have no other listener. */
class BeginsOnlyTest {
    private static final Shape BOX = Shape.box(10, 10);

    private final World<String> world = Graze.world();
    private final List<String> begins = new ArrayList<>();
    private final ContactListener<String> listener = ContactListener.onBegin(
            contact -> begins.add(contact.a().data() + " " + contact.b().data()));

    @Test
    void aListenerAddedInMidContactGetsOneBegin() {
        world.add("a", BOX, 0, 0);
        world.add("b", BOX, 5, 0);
        world.step();
        world.addListener(listener);
        world.step();
        world.step();
        assertThat(begins).containsExactly("a b");
    }

    @Test
    void aContactThatNewlyMatchesGetsOneBegin() {
        world.add("a", BOX, 0, 0);
        Collider<String> b = world.add("b", BOX, 5, 0);
        world.addListener(1, 2, listener);
        world.step();
        world.step();
        assertThat(begins).isEmpty();
        b.setLayers(2);
        world.step();
        world.step();
        assertThat(begins).containsExactly("a b");
    }

    @Test
    void aWorldAtRestStillFollowsItsPairFilter() {
        world.add("a", BOX, 0, 0);
        world.add("b", BOX, 5, 0);
        world.addListener(listener);
        boolean[] agrees = {true};
        world.setPairFilter((a, b) -> agrees[0]);
        for (int i = 0; i < 100; i++) world.step();
        agrees[0] = false;
        world.step();
        assertThat(world.contacts()).isEmpty();
        world.setPairFilter(null);
        world.step();
        assertThat(begins).containsExactly("a b", "a b");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1", "-1, 1"})
    void impactsComeByTimeAndNotById(int alongX, int alongY) {
        world.addStatic("far", BOX, 80 * alongX, 80 * alongY);
        world.addStatic("near", BOX, 40 * alongX, 40 * alongY);
        Collider<String> bullet = world.add("bullet", BOX, 0, 0);
        bullet.setSwept(true);
        world.addListener(listener);
        world.step();
        bullet.setPosition(200 * alongX, 200 * alongY);
        world.step();
        assertThat(begins).containsExactly("bullet near", "bullet far");
    }
}
