package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.DebugDraw;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a world's getters and lists. It does so only now and then, since a world may put off work until asked. */
final class Audit {
    private final Game game;

    Audit(Game game) {
        this.game = game;
    }

    void checkSomething() {
        switch (game.dice.below(3)) {
            case 0 -> checkColliders();
            case 1 -> checkContacts();
            default -> checkContactsOfColliders();
        }
    }

    void checkColliders() {
        World<Integer> world = game.world;
        List<Body> present = game.model.present();
        requireEqual(world.size(), present.size(), "the size", game);
        requireEqual(world.idLimit(), game.model.bodies.size(), "the id limit", game);
        require(world.pairFilter() == game.model.filter, "the pair filter is the last that was set");
        requireEqual(
                List.copyOf(world.colliders()),
                present.stream().map(body -> body.handle).toList(),
                "all",
                game);
        int[] ids = present.stream().mapToInt(body -> body.id).toArray();
        double[] xs = new double[ids.length];
        double[] ys = new double[ids.length];
        world.getPositions(ids, xs, ys, ids.length);
        for (int i = 0; i < ids.length; i++) {
            require(xs[i] == present.get(i).x && ys[i] == present.get(i).y, "a position read in bulk", present.get(i));
        }
        for (int id = 0; id <= world.idLimit(); id++) {
            Body body = id < world.idLimit() ? game.model.bodies.get(id) : null;
            require(world.collider(id) == (body == null || body.removed ? null : body.handle), "an id's holder", id);
            if (body != null) check(body);
        }
    }

    void check(Body body) {
        Collider<Integer> handle = body.handle;
        boolean isSame = handle.id() == body.id
                && handle.isRemoved() == body.removed
                && handle.isStatic() == body.isStatic
                && handle.data().equals(body.data)
                && handle.shape().equals(body.ownShape())
                && handle.rotation() == body.ownRotation()
                && handle.x() == body.x
                && handle.y() == body.y
                && handle.layers() == body.layers
                && handle.mask() == body.mask
                && handle.solidMask() == body.solidMask
                && handle.weight() == body.weight
                && handle.oneWay() == body.oneWay
                && handle.isSensor() == body.sensor
                && handle.isEnabled() == body.isSwitchedOn()
                && handle.isSwept() == body.swept;
        require(isSame, "the getters give what was set", body, handle);
        double error = Math.abs(handle.minX() - body.minX())
                + Math.abs(handle.minY() - body.minY())
                + Math.abs(handle.maxX() - body.maxX())
                + Math.abs(handle.maxY() - body.maxY());
        require(error <= (body.rotation == 0 ? 0 : Way.at(body).slack(body)), "the bounds", body, error);
        game.families.check(body);
        require(
                handle.walker() == (body.gait == null ? null : body.gait.walker()),
                "a collider knows its walker",
                body);
        if (body.cells != null && !body.removed) checkCells(body, (TileLayer<Integer>) handle);
        if (body.gait == null || body.removed) return;
        requireEqual(Gait.settingsOf(body.gait.walker()), body.gait.settings(), "a walker's settings", body);
        requireEqual(Gait.footingOf(body.gait.walker()), body.gait.footing(), "a walker's footing", body);
    }

    private static void checkCells(Body body, TileLayer<Integer> layer) {
        Cells cells = body.cells;
        for (int column = -1; column <= cells.columns(); column++) {
            requireEqual(layer.columnAt(body.x + (column + 0.5) * cells.width()), column, "a column", body);
            for (int row = -1; row <= cells.rows(); row++) {
                TileLayer.Kind kind = cells.kind(column, row);
                requireEqual(layer.kind(column, row), kind, "a kind", body);
                requireEqual(layer.tile(column, row), kind == null ? null : kind.shape(), "a tile", body);
            }
        }
        requireEqual(layer.rowAt(body.y + cells.rows() * cells.height()), cells.rows(), "the row after the last", body);
    }

    void checkPosition(int id) {
        Body body = game.model.bodies.get(id);
        require(body.handle.x() == body.x && body.handle.y() == body.y, "the position", body, body.handle);
    }

    /** Takes a body as it was just before. */
    void checkJustRemoved(Body body) {
        Body remains = body.copy();
        remains.removed = true;
        body.handle.remove();
        check(remains);
        game.refusals.remember(body);
    }

    void checkContacts() {
        checkList(game.world.contacts(), game.model.pairs.values(), null);
    }

    void checkContactsOfColliders() {
        Map<Integer, List<Pair>> byId = new HashMap<>();
        for (Pair pair : game.model.pairs.values()) {
            byId.computeIfAbsent(pair.a.id, id -> new ArrayList<>()).add(pair);
            byId.computeIfAbsent(pair.b.id, id -> new ArrayList<>()).add(pair);
        }
        for (Body body : game.model.bodies) {
            if (body != null) checkList(body.handle.contacts(), byId.getOrDefault(body.id, List.of()), body);
        }
    }

    private void checkList(List<Contact<Integer>> contacts, Collection<Pair> pairs, Body first) {
        requireEqual(contacts.size(), pairs.size(), "the number of the last step's contacts", first);
        int index = 0;
        for (Pair pair : pairs) game.note(pair.check(contacts.get(index++), first != null && pair.b.id == first.id));
    }

    /** Draws a view that no lattice edge lies on. Tiles are left to the queries, which find them the same way. */
    void checkDrawing() {
        Way view = Way.at(new Body(Shape.box(9, 7), game.dice.place() + 0.3, game.dice.place() + 0.3));
        List<Collider<?>> drawn = new ArrayList<>();
        DebugDraw out = new DebugDraw() {
            @Override
            public void line(double x1, double y1, double x2, double y2, DebugDraw.Style style) {}

            @Override
            public void shape(Collider<?> collider, Shape shape, double x, double y, DebugDraw.Style style) {
                drawn.add(game.model.bodyOf(collider).handle);
            }
        };
        game.world.draw(out, view.x(), view.y(), 9, 7);
        for (Body body : game.model.present(Body::isActive)) {
            Verdict shows = view.isNear(body) ? Verdict.EITHER.or(view.meets(body, false)) : Verdict.NO;
            require(shows.allows(drawn.contains(body.handle)), "what is in the view is drawn", view, body);
        }
    }
}
