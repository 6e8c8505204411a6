package dev.graze.examples.simulate;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.World;
import dev.graze.examples.cli.Failure;
import dev.graze.examples.simulate.AllPairs.Touch;
import dev.graze.examples.simulate.Event.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/** Compares each step's contacts and events, with their order, sides and regions, with an all-pairs search. */
final class Verifier implements ContactListener<Object> {
    private final World<Object> world;
    private final LongArrayList heard = new LongArrayList();
    private List<Touch> before = List.of();

    private Verifier(World<Object> world) {
        this.world = world;
    }

    /** Starts to listen to a world that has not been stepped yet. */
    static Verifier of(World<Object> world) {
        Verifier verifier = new Verifier(world);
        world.addListener(verifier);
        return verifier;
    }

    @Override
    public void begin(Contact<Object> contact) {
        heard.add(Event.verifiable(Kind.BEGIN, contact));
    }

    @Override
    public void stay(Contact<Object> contact) {
        heard.add(Event.verifiable(Kind.STAY, contact));
    }

    @Override
    public void end(Contact<Object> contact) {
        heard.add(Event.verifiable(Kind.END, contact));
    }

    /** Checks the step that has just run, and fails at the first difference. */
    void check(int step) {
        List<Touch> now = AllPairs.of(world);
        LongArrayList found = new LongArrayList();
        for (Touch touch : now) found.add(touch.toEvent(Kind.CONTACT));
        LongArrayList listed = new LongArrayList();
        for (Contact<Object> contact : world.contacts()) listed.add(Event.verifiable(Kind.CONTACT, contact));
        compare(step, found, listed);
        compare(step, eventsLeadingTo(now), heard);
        before = now;
        heard.clear();
        // Growing here keeps the check's own memory out of the next step's bytes.
        heard.ensureCapacity(2 * now.size());
    }

    private LongArrayList eventsLeadingTo(List<Touch> now) {
        Set<List<Collider<?>>> were = pairsOf(before);
        Set<List<Collider<?>>> are = pairsOf(now);
        LongArrayList events = new LongArrayList();
        for (Touch touch : before) {
            if (!are.contains(touch.colliders())) events.add(touch.toEvent(Kind.END));
        }
        for (Touch touch : now) events.add(touch.toEvent(were.contains(touch.colliders()) ? Kind.STAY : Kind.BEGIN));
        return events;
    }

    private static Set<List<Collider<?>>> pairsOf(List<Touch> touches) {
        return touches.stream().map(Touch::colliders).collect(Collectors.toSet());
    }

    private static void compare(int step, LongArrayList expected, LongArrayList actual) {
        if (expected.equals(actual)) return;
        int at = 0;
        while (at < expected.size() && at < actual.size() && expected.get(at) == actual.get(at)) at++;
        throw Failure.difference("step " + step + " differs: the all-pairs search has " + describe(expected, at)
                + " where the engine has " + describe(actual, at));
    }

    private static String describe(LongArrayList events, int index) {
        return index < events.size() ? Event.describe(events.get(index)) : "nothing more";
    }
}
