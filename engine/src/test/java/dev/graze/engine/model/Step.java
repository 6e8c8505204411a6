package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;
import static dev.graze.engine.model.Checks.requireRefused;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.engine.Internals;
import dev.graze.engine.step.StepStats;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One step under way. It checks each call that the world makes to the game, as it comes. */
final class Step {
    private final Game game;
    private final Model model;

    /** Before the pair filter. */
    private final List<Pair> touching;

    private final Map<Integer, List<Body>> asked = new HashMap<>();
    private final boolean filterThrows;

    /** Null until the world is done with its detection. */
    private Delivery delivery;

    private Game.Failure firstThrown;

    /** Kept, because a world rethrows only a listener's first exception. */
    private Throwable firstBroken;

    Step(Game game) {
        this.game = game;
        model = game.model;
        touching = model.detect();
        filterThrows = game.dice.oneIn(40);
    }

    void run() {
        RuntimeException thrown = null;
        try {
            game.world.step();
        } catch (RuntimeException e) {
            thrown = e;
        }
        if (firstBroken != null) throw new AssertionError("inside a listener: " + firstBroken, firstBroken);
        if (delivery == null && thrown != null) {
            checkRefusal(thrown);
            return;
        }
        if (thrown != firstThrown) throw new AssertionError("a step rethrows a listener's first exception", thrown);
        if (thrown != null) game.tally.add(Tally.Kind.STEP_WHOSE_LISTENER_THREW);
        Delivery.Due missed = delivery().next(-1);
        require(missed == null, "every event is delivered", missed);
    }

    void onAsked(Collider<Integer> a, Collider<Integer> b) {
        require(model.bodyOf(a).comesBefore(model.bodyOf(b)), "the pair filter gets the default order", a, b);
        if (asked.isEmpty()) requireRefused(IllegalStateException.class, "a change in a filter", () -> a.setMask(0));
        asked.put(Pair.key(a.id(), b.id()), List.of(model.bodyOf(a), model.bodyOf(b)));
        if (!filterThrows || asked.size() < 3) return;
        firstThrown = new Game.Failure();
        throw firstThrown;
    }

    void onEvent(Hearer hearer, Hearer.Event event, Contact<Integer> contact) {
        if (firstBroken != null) return;
        boolean acts = game.dice.oneIn(game.style.calm());
        try {
            hear(hearer, event, contact, acts);
        } catch (RuntimeException | AssertionError broken) {
            firstBroken = broken;
        }
        if (!acts || !game.dice.oneIn(8)) return;
        Game.Failure failure = new Game.Failure();
        if (firstThrown == null) firstThrown = failure;
        throw failure;
    }

    private void hear(Hearer hearer, Hearer.Event event, Contact<Integer> contact, boolean acts) {
        Delivery.Due due = delivery()
                .next(
                        event == Hearer.Event.STAY
                                ? -1
                                : Pair.key(contact.a().id(), contact.b().id()));
        require(due != null && due.hearer() == hearer && due.event() == event, "the next event", due, event, contact);
        Pair pair = due.heard().pair();
        for (int i = acts ? 1 + game.dice.below(2) : 0; i > 0; i--) {
            game.performInListener(game.dice.pick(pair.a.id, pair.b.id, -1));
        }
        // Read after acting: the geometry must be that of the detection all the same.
        game.note(pair.check(acts ? contact.copy() : contact, due.heard().swapped()));
        Body a = model.bodies.get(contact.a().id());
        require(a.data.equals(contact.a().data()), "the data is readable, even after removal", contact, a);
        checkData(due, contact.a().id(), contact.dataA());
        checkData(due, contact.b().id(), contact.copy().dataB());
        game.tally.add(event == Hearer.Event.STAY ? Tally.Kind.STAY : Tally.Kind.valueOf(event.name()));
    }

    private void checkData(Delivery.Due due, int id, Integer data) {
        Body now = model.bodies.get(id);
        Body then = due.found().a.id == id ? due.found().a : due.found().b;
        boolean isEnd = due.event() == Hearer.Event.END;
        requireEqual(data, (isEnd ? then : now).data, "an end has the data of its last step, any other today's", due);
        if (isEnd && !then.data.equals(now.data)) game.tally.add(Tally.Kind.END_WITH_FORMER_DATA);
    }

    private void checkStats(int contacts) {
        StepStats stats = Internals.lastStep(game.world);
        requireEqual(
                stats.movers(),
                model.present(body -> body.isActive() && !body.isStatic).size(),
                "the movers",
                stats);
        requireEqual(stats.contacts(), contacts, "the contacts", stats);
        if (stats.way() != null) game.tally.add(Tally.Kind.valueOf(stats.way() + "_STEP"));
        if (stats.carriedSleepers()) game.tally.add(Tally.Kind.STEP_THAT_CARRIED_SLEEPERS);
    }

    private void checkRefusal(RuntimeException thrown) {
        int limit = game.style.maxContacts();
        if (thrown == firstThrown) {
            game.tally.add(Tally.Kind.STEP_WHOSE_FILTER_THREW);
        } else if (thrown instanceof IllegalStateException && limit > 0 && touching.size() > limit) {
            require(thrown.getMessage().contains("(" + limit + ")"), "the refusal names the limit", thrown);
            game.tally.add(Tally.Kind.STEP_OVER_MAX_CONTACTS);
        } else {
            throw new AssertionError("a step with " + touching.size() + " pairs is refused", thrown);
        }
        game.audit.checkContacts();
    }

    /** The first call comes before any listener has changed anything. */
    private Delivery delivery() {
        if (delivery != null) return delivery;
        require(firstThrown == null, "a step ends when its pair filter throws");
        checkWhatWasAsked();
        Map<Integer, Pair> found = checkContacts();
        checkStats(found.size());
        if (game.dice.oneIn(8 + model.bodies.size() / 8)) new Rebuilt(game).checkContacts(found.values());
        for (Body body : model.present(each -> each.sweptX() != 0 || each.sweptY() != 0)) {
            model.edit(body).teleport(body.x, body.y);
        }
        delivery = new Delivery(model, found);
        return delivery;
    }

    private void checkWhatWasAsked() {
        int sure = 0;
        for (Pair pair : touching) {
            if (pair.touches == Verdict.YES) sure++;
            if (model.filter == null) continue;
            require(pair.touches.allows(asked.remove(pair.key()) != null), "the filter is asked about each pair", pair);
        }
        require(asked.isEmpty(), "the filter is asked only about pairs that touch", asked.values());

        int limit = game.style.maxContacts();
        require(limit == 0 || sure <= limit, "a step with more than maxContacts is refused", sure);
    }

    private Map<Integer, Pair> checkContacts() {
        List<Contact<Integer>> contacts = game.world.contacts();
        Map<Integer, Pair> found = new LinkedHashMap<>();
        for (Pair pair : touching) {
            if (!model.passesFilter(pair.a, pair.b)) continue;
            Contact<Integer> next = found.size() < contacts.size() ? contacts.get(found.size()) : null;
            int key = next == null
                    ? Integer.MAX_VALUE
                    : Pair.key(next.a().id(), next.b().id());
            if (key < pair.key()) break;
            require(pair.touches.allows(key == pair.key()), "a pair that touches is a contact", pair);
            if (pair.touches == Verdict.EITHER) game.tally.add(Tally.Kind.CONTACT_IN_DOUBT);
            if (key != pair.key()) continue;
            game.note(pair.check(next, false));
            found.put(key, pair);
            game.tally.add(Tally.Kind.CONTACT);
            if (pair.isImpact()) game.tally.add(Tally.Kind.IMPACT);
            if (pair.b.cells != null) game.tally.add(Tally.Kind.CONTACT_OF_TILES);
        }
        if (found.size() == contacts.size()) return found;
        Contact<Integer> extra = contacts.get(found.size());
        require(false, "contacts pair, touch and are in order", model.bodyOf(extra.a()), model.bodyOf(extra.b()));
        return found;
    }
}
