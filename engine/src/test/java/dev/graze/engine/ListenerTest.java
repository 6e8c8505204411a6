package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who hears what, and in which order. */
class ListenerTest extends WorldFixture {
    @Test
    void aContactHasOneBeginAnyStaysAndOneEndAllInsideStep() {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        assertThat(heard.take()).isEmpty();
        assertThat(heard.step()).containsExactly("begin a b");
        assertThat(heard.step()).containsExactly("stay a b");
        b.setShape(Shape.box(3, 3));
        assertThat(heard.step()).containsExactly("stay a b");
        b.setPosition(50, 0);
        assertThat(heard.step()).containsExactly("end a b");
        assertThat(heard.step()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"remove", "disable", "layers", "mask", "filter", "clear"})
    void theEndComesInTheNextStepWithItsDataAfter(String cause) {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        assertThat(heard.step()).containsExactly("begin a b");
        switch (cause) {
            case "remove" -> b.remove();
            case "disable" -> b.setEnabled(false);
            case "layers" -> b.setLayers(0);
            case "mask" -> b.setMask(2);
            case "filter" -> world.setPairFilter((first, second) -> false);
            default -> world.clear();
        }
        assertThat(heard.take()).isEmpty();
        assertThat(heard.step()).containsExactly("end a b");
        assertThat(heard.step()).isEmpty();
    }

    @Test
    void aPooledObjectStartsAfresh() {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        heard.step();
        b.setEnabled(false);
        b.setEnabled(true);
        assertThat(heard.step()).containsExactly("end a b", "begin a b");
    }

    @Test
    void endsComeFirstThenBeginsAndStaysMixedByIds() {
        wall("0", 0, 0, 100, 10);
        Collider<String> one = box("1", 0, 50);
        box("2", 20, 5);
        Collider<String> three = box("3", 40, 50);
        Collider<String> four = box("4", 60, 5);
        box("5", 60, 12);
        heard.step();
        one.setPosition(0, 5);
        three.setPosition(25, 5);
        four.remove();
        assertThat(heard.step())
                .containsExactly("end 4 0", "end 4 5", "begin 1 0", "stay 2 0", "begin 3 0", "begin 2 3");
    }

    @Test
    void eachEventGoesToAllOfAHundredListenersBeforeTheNext() {
        box("a", 0, 0);
        box("b", 8, 0);
        box("c", 16, 0);
        List<Integer> calls = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            int listener = i;
            world.addListener(1, 1, ContactListener.onBegin(c -> calls.add(100 * c.a().id() + listener)));
        }
        world.step();
        assertThat(calls).hasSize(200).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aLayeredListenerGetsItsFirstLayersAsTheMover() {
        box("hero", 0, -9).setLayers(2);
        wall("ground", 0, 0, 10, 10).setLayers(4);
        Recorder reversed = Recorder.on(world, 4, 2);
        Recorder either = Recorder.on(world, 6, 6);
        Recorder other = Recorder.on(world, 2, 8);
        assertThat(reversed.step()).containsExactly("begin ground hero");
        assertThat(reversed.last().side()).isEqualTo(Side.BOTTOM);
        assertThat(either.take()).containsExactly("begin hero ground");
        assertThat(other.take()).isEmpty();
    }

    @Test
    void aListenerThatIsAddedOrNewlyMatchesInMidContactGetsABegin() {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        Recorder layered = Recorder.on(world, 2, 1);
        world.step();
        Recorder late = Recorder.on(world);
        b.setLayers(2);
        assertThat(late.step()).containsExactly("begin a b");
        assertThat(layered.take()).containsExactly("begin b a");
        b.setLayers(1);
        assertThat(late.step()).containsExactly("stay a b");
        assertThat(layered.take()).containsExactly("end b a");
    }

    @Test
    void aListenerThatMissedTheBeginHearsNoEnd() {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        world.step();
        b.remove();
        assertThat(Recorder.on(world).step()).isEmpty();
    }

    @Test
    void aListenerAddedDuringAStepWaitsForTheNext() {
        box("a", 0, 0);
        box("b", 8, 0);
        box("c", 16, 0);
        List<Recorder> added = new ArrayList<>();
        world.addListener(ContactListener.onBegin(contact -> added.add(Recorder.on(world))));
        world.step();
        assertThat(added.get(0).take()).isEmpty();
        assertThat(added.get(0).step()).containsExactly("begin a b", "begin b c");
    }

    @Test
    void aClosedListenerHearsNothingMoreEvenInTheSameStep() {
        box("a", 0, 0);
        box("b", 8, 0);
        box("c", 16, 0);
        Recorder closing = Recorder.on(Graze.world());
        Subscription subscription = world.addListener(closing);
        world.addListener(ContactListener.onBegin(contact -> subscription.close()));
        assertThat(subscription.isClosed()).isFalse();
        world.step();
        world.clear();
        world.step();
        assertThat(subscription.isClosed()).isTrue();
        assertThat(closing.take()).containsExactly("begin a b");
    }

    @Test
    void aBulletThatItsFirstBeginRemovesHitsOnce() {
        box("first", 0, 0);
        box("second", 10.5, 0);
        Collider<String> bullet = box("bullet", 8, 0, 4, 4);
        world.addListener(ContactListener.onBegin(contact -> bullet.remove()));
        Recorder tooLate = Recorder.on(world);
        assertThat(heard.step()).containsExactly("begin first bullet");
        assertThat(heard.step()).containsExactly("end first bullet");
        assertThat(heard.step()).isEmpty();
        assertThat(tooLate.take()).isEmpty();
    }

    @Test
    void anEndRepeatsWhatThatListenerLastHeardThoughItsStayWasSkipped() {
        Collider<String> a = box("a", 0, -8);
        box("b", 0, 0);
        world.addListener(ContactListener.onStay(contact -> a.setEnabled(false)));
        Recorder skipped = Recorder.on(world);
        world.step();
        a.setPosition(7, 0);
        world.step();
        world.step();
        assertThat(heard.take()).containsExactly("begin a b", "stay a b", "end a b");
        assertThat(heard.last()).extracting(Contact::side, Contact::depth).containsExactly(Side.RIGHT, 3.0);
        assertThat(skipped.take()).containsExactly("begin a b", "end a b");
        assertThat(skipped.last()).extracting(Contact::side, Contact::depth).containsExactly(Side.TOP, 2.0);
    }

    @Test
    void afterAThrowTheRestIsDeliveredAndTheFirstExceptionRethrown() {
        box("a", 0, 0);
        box("b", 8, 0);
        box("c", 16, 0);
        world.addListener(ContactListener.onBegin(contact -> {
            throw new ArithmeticException(contact.a().data());
        }));
        Recorder later = Recorder.on(world);
        assertThatThrownBy(world::step).isInstanceOf(ArithmeticException.class).hasMessage("a");
        assertThat(later.take()).containsExactly("begin a b", "begin b c");
        assertThat(later.step()).containsExactly("stay a b", "stay b c");
    }

    @Test
    void laterExceptionsAreSuppressedUpToALimit() {
        for (int i = 0; i < 1200; i++) box("box " + i, 8 * i, 0);
        world.addListener(ContactListener.onBegin(contact -> {
            throw new ArithmeticException(contact.a().data());
        }));

        assertThatThrownBy(world::step)
                .hasMessage("box 0")
                .satisfies(first -> assertThat(first.getSuppressed())
                        .hasSize(1000)
                        .extracting(Throwable::getMessage)
                        .startsWith("box 1", "box 2"));
    }

    @Test
    void hundredsOfListenersKeepTheirOrderAndTheirOpenContactsWhileMostAreClosed() {
        box("a", 0, 0);
        Collider<String> b = box("b", 5, 0);
        List<Integer> ends = new ArrayList<>();
        List<Subscription> subscriptions = IntStream.range(0, 300)
                .mapToObj(i -> world.addListener(1, 1L << i % 2, ContactListener.onEnd(contact -> ends.add(i))))
                .toList();
        world.step();
        IntStream.range(0, 300)
                .filter(i -> i % 3 != 0)
                .forEach(i -> subscriptions.get(i).close());
        world.step();
        subscriptions.get(294).close();
        world.addListener(ContactListener.onEnd(contact -> ends.add(-1)));
        b.remove();

        assertThat(heard.step()).containsExactly("begin a b", "stay a b", "end a b");
        assertThat(ends).isEqualTo(IntStream.range(0, 49).mapToObj(i -> 6 * i).toList());
    }

    @Test
    void oneErrorThrownTwiceIsRethrownAsItIs() {
        box("a", 0, 0);
        box("b", 8, 0);
        box("c", 16, 0);
        AssertionError error = new AssertionError("from the game");
        world.addListener(ContactListener.onBegin(contact -> {
            throw error;
        }));
        assertThatThrownBy(world::step).isSameAs(error);
        assertThat(heard.step()).containsExactly("begin a b", "begin b c", "stay a b", "stay b c");
    }

    @Test
    void stepIsRefusedInsideAListener() {
        box("a", 0, 0);
        box("b", 5, 0);
        world.addListener(ContactListener.onBegin(contact -> world.step()));
        assertThatIllegalStateException().isThrownBy(world::step).withMessageContaining("step");
        assertThat(heard.step()).containsExactly("begin a b", "stay a b");
    }
}
