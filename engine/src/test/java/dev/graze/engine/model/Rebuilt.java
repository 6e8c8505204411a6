package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;

/**
 * A new world with the model's colliders in the same order, and no past: nothing in it can be stale. It is the engine
 * itself, so it shows only that answers do not depend on history. Children are placed by hand here, and a filter
 * keeps each family apart.
 */
final class Rebuilt {
    final World<Integer> world;
    private final Game game;

    /** The game's ids by the ids here. */
    private final List<Integer> originalIds = new ArrayList<>();

    Rebuilt(Game game) {
        game.tally.add(Tally.Kind.REBUILT_WORLD);
        world = game.style.builder().build();
        game.model.present().forEach(this::add);
        this.game = game;
        if (game.model.filter == null
                && game.model.present(body -> body.attachment != null).isEmpty()) {
            return;
        }
        world.setPairFilter((a, b) -> original(a).family() != original(b).family()
                && (game.model.filter == null || game.model.agrees(a.data(), b.data())));
    }

    Body original(Collider<?> twin) {
        return game.model.bodies.get(originalId(twin));
    }

    Collider<Integer> twinOf(Body body) {
        return world.collider(originalIds.indexOf(body.id));
    }

    int originalId(Collider<?> twin) {
        return originalIds.get(twin.id());
    }

    void checkContacts(Collection<Pair> pairs) {
        world.step();
        requireEqual(pairs.size(), world.contacts().size(), "a rebuilt world has as many contacts", pairs);
        Iterator<Contact<Integer>> contacts = world.contacts().iterator();
        for (Pair pair : pairs) {
            Contact<Integer> contact = contacts.next();
            boolean isSame = originalId(contact.a()) == pair.a.id && originalId(contact.b()) == pair.b.id;
            require(isSame, "a rebuilt world has the same contacts", pair, contact);
            requireEqual(pair.geometry(), SeenContact.of(contact), "a rebuilt world has the same geometry", pair);
        }
    }

    private void add(Body body) {
        originalIds.add(body.id);
        Collider<Integer> twin = body.cells == null ? addShape(body) : addTiles(body, body.cells);
        twin.setLayers(body.layers);
        twin.setMask(body.mask);
        twin.setSolidMask(body.solidMask);
        twin.setOneWay(body.oneWay);
        twin.setSensor(body.sensor);
        twin.setEnabled(body.enabled);
        if (!body.swept) return;
        twin.setPosition(body.startX, body.startY);
        twin.setSwept(true);
        twin.setPosition(body.x, body.y);
    }

    private Collider<Integer> addShape(Body body) {
        Collider<Integer> twin = body.isStatic
                ? world.addStatic(body.data, body.shape, body.x, body.y)
                : world.add(body.data, body.shape, body.x, body.y);
        twin.setRotation(body.rotation);
        return twin;
    }

    private Collider<Integer> addTiles(Body body, Cells cells) {
        TileLayer<Integer> twin =
                world.addTiles(body.data, cells.columns(), cells.rows(), cells.width(), cells.height(), body.x, body.y);
        cells.changes().forEach(change -> change.applyTo(twin));
        return twin;
    }
}
