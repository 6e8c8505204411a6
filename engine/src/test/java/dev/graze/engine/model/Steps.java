package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Steps a world, and holds its contacts, its events and what it asks its pair filter against the model. */
final class Steps {
    private static final int MAX_LISTENERS = 4;

    private final Game game;
    private final Thread thread = Thread.currentThread();

    /** The step under way, or null. */
    private Step step;

    Steps(Game game) {
        this.game = game;
    }

    void step() {
        game.tally.add(Tally.Kind.STEP);
        if (game.style.isCrowd()) game.tally.add(Tally.Kind.STEP_OF_CROWD);
        step = new Step(game);
        step.run();
        step = null;
    }

    void setFilter() {
        game.model.filter = game.dice.oneIn(3) ? null : newFilter();
        game.world.setPairFilter(game.model.filter);
    }

    private BiPredicate<Collider<Integer>, Collider<Integer>> newFilter() {
        return (a, b) -> {
            require(Thread.currentThread() == thread, "the pair filter runs on the caller's thread");
            if (step != null && !game.isInListener()) step.onAsked(a, b);
            return game.model.agrees(a.data(), b.data());
        };
    }

    void listen() {
        if (game.model.hearers.size() == MAX_LISTENERS) return;
        Dice dice = game.dice;
        long[] layers = dice.oneIn(2) ? new long[] {dice.mask(), dice.mask()} : null;
        Set<Hearer.Event> wanted = EnumSet.allOf(Hearer.Event.class);
        if (dice.oneIn(2)) wanted.remove(Hearer.Event.STAY);
        if (dice.oneIn(5)) wanted = EnumSet.of(dice.pick(Hearer.Event.values()));
        Hearer hearer = new Hearer(wanted, layers);
        game.model.hearers.add(hearer);
        subscribe(hearer, !game.isInListener() && dice.oneIn(3));
    }

    /** Adds a listener that has heard nothing, or that takes the open contacts as begun. */
    void subscribe(Hearer hearer, boolean adopts) {
        long[] layers = hearer.layers;
        ContactListener<Integer> listener = listenerOf(hearer);
        hearer.subscription = layers == null
                ? game.world.addListener(listener)
                : game.world.addListener(layers[0], layers[1], listener);
        hearer.open.clear();
        if (!adopts) return;
        hearer.subscription.adoptOpenContacts();
        for (Pair pair : game.model.pairs.values()) {
            if (hearer.match(pair) != null) hearer.open.put(pair.key(), hearer.match(pair));
        }
    }

    void close() {
        if (game.model.hearers.isEmpty()) return;
        Hearer hearer = game.dice.pickOf(game.model.hearers);
        require(!hearer.subscription.isClosed(), "a subscription is open until it is closed");
        hearer.subscription.close();
        require(hearer.subscription.isClosed(), "a subscription says that it is closed");
        hearer.closed = true;
        game.model.hearers.remove(hearer);
    }

    /** A listener overrides only what it wants, since a world may pass over stays that nobody hears. */
    private ContactListener<Integer> listenerOf(Hearer hearer) {
        if (hearer.wanted.size() > 1) {
            return hearer.wanted.contains(Hearer.Event.STAY) ? new AllEvents(hearer) : new BeginsAndEnds(hearer);
        }
        Hearer.Event event = hearer.wanted.iterator().next();
        Consumer<Contact<Integer>> action = contact -> step.onEvent(hearer, event, contact);
        return switch (event) {
            case BEGIN -> ContactListener.onBegin(action);
            case STAY -> ContactListener.onStay(action);
            case END -> ContactListener.onEnd(action);
        };
    }

    private class BeginsAndEnds implements ContactListener<Integer> {
        final Hearer hearer;

        BeginsAndEnds(Hearer hearer) {
            this.hearer = hearer;
        }

        @Override
        public void begin(Contact<Integer> contact) {
            step.onEvent(hearer, Hearer.Event.BEGIN, contact);
        }

        @Override
        public void end(Contact<Integer> contact) {
            step.onEvent(hearer, Hearer.Event.END, contact);
        }
    }

    private final class AllEvents extends BeginsAndEnds {
        AllEvents(Hearer hearer) {
            super(hearer);
        }

        @Override
        public void stay(Contact<Integer> contact) {
            step.onEvent(hearer, Hearer.Event.STAY, contact);
        }
    }
}
