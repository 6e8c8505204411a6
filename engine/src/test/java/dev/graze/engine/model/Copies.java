package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.requireEqual;
import static dev.graze.engine.model.Checks.requireRefused;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Saves;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Writes a game's world, reads it again, and goes on with the copy. The model stays as it is, but for its handles. */
final class Copies {
    private final Game game;

    /** The copy's colliders by id, with the removed ones that its contacts still show. */
    private final Map<Integer, Collider<Integer>> handles = new HashMap<>();

    Copies(Game game) {
        this.game = game;
    }

    void goOnWithOne() {
        if (game.isInListener()) {
            requireRefused(IllegalStateException.class, "a write in a listener", () -> Saves.write(game.world));
            return;
        }
        byte[] bytes = Saves.write(game.world);
        World<Integer> copy = Saves.read(game.builder, bytes);
        requireEqual(copy.checksum(), game.world.checksum(), "a copy has the same checksum", game);
        requireEqual(Arrays.mismatch(Saves.write(copy), bytes), -1, "a copy is written as the same bytes", game);
        game.note(Arrays.hashCode(bytes));
        game.tally.add(Tally.Kind.SAVED_WORLD);
        enter(copy);
        game.audit.checkSomething();
    }

    private void enter(World<Integer> copy) {
        copy.colliders().forEach(each -> handles.put(each.id(), each));
        for (Contact<Integer> contact : copy.contacts()) {
            handles.put(contact.a().id(), contact.a());
            handles.put(contact.b().id(), contact.b());
        }
        if (handles.size() > copy.size()) game.tally.add(Tally.Kind.SAVED_WITH_PENDING_END);
        game.model.bodies.stream().filter(Objects::nonNull).forEach(this::moveOver);
        for (Pair pair : game.model.pairs.values()) {
            pair.a.handle = handles.get(pair.a.id);
            pair.b.handle = handles.get(pair.b.id);
        }
        game.world = copy;
        game.queries = new Queries(game);
        game.rollbacks.forget();
        game.refusals.remember(null);
        copy.setPairFilter(game.model.filter);
        for (Hearer hearer : game.model.hearers) game.steps.subscribe(hearer, !game.dice.oneIn(4));
    }

    private void moveOver(Body body) {
        body.handle = handles.get(body.id);
        Attachment set = body.attachment;
        if (set != null) {
            Collider<Integer> parent = body.removed
                    ? body.handle.parent()
                    : handles.get(set.parent().id());
            body.attachment =
                    new Attachment(parent, set.offsetX(), set.offsetY(), set.shape(), set.rotation(), set.enabled());
        }
        if (body.gait == null) return;
        Walker<Integer> walker = body.handle.walker();
        if (!body.removed) walker.setFilter(body.gait.walker().filter());
        body.gait = new Gait(walker, body.gait.settings(), body.gait.footing());
    }
}
