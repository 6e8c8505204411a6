package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import java.util.ArrayList;
import java.util.List;

/** Asks a world about pairs of its colliders, and asks the model the same of every pair. */
final class PairQueries {

    private static final Body POINT = new Body(Shape.circle(0), 0, 0);

    private final Game game;

    PairQueries(Game game) {
        this.game = game;
    }

    void checkPairsWithin(Selection selection, Query<Integer> query) {
        List<Body> bodies = game.model.present(each -> each.cells == null && selection.admits(each, false));
        if (bodies.size() > 200) return;
        double distance = game.dice.pick(0.0, 2.5, 5.0, Double.POSITIVE_INFINITY);
        List<List<Number>> found = new ArrayList<>();
        Runnable call = () -> query.pairsWithin(distance, (low, high, dx, dy) -> found.add(List.of(low, high, dx, dy)));
        List<List<Number>> expected = new ArrayList<>();
        for (Body low : bodies) {
            for (Body high : bodies) {
                Collider<Integer> a = low.handle;
                Collider<Integer> b = high.handle;
                double dx = (b.minX() + b.maxX()) / 2 - (a.minX() + a.maxX()) / 2;
                double dy = (b.minY() + b.maxY()) / 2 - (a.minY() + a.maxY()) / 2;
                if (low.id < high.id && dx * dx + dy * dy <= distance * distance) {
                    expected.add(List.of(low.id, high.id, dx, dy));
                }
            }
        }
        if (game.style.maxContacts() > 0 && expected.size() > 16 * game.style.maxContacts()) {
            Checks.requireRefused(IllegalStateException.class, "more neighbours than the limit", call);
            return;
        }
        call.run();

        require(found.equals(expected), "the pairs within a distance, in order", distance, found, expected);
    }

    void checkDistance(Query<Integer> query) {
        Body a = game.target();
        Body b = game.any(each -> true);
        if (a == null) return;
        Query.Distance line = query.distance(a.handle, b.handle);
        game.note(List.of(line.length(), line.ax(), line.ay(), line.bx(), line.by()));
        double expected = Way.at(a).distance(b);
        double slack = Way.at(a).slack(b);
        require(
                line.length() == expected || Math.abs(line.length() - expected) <= slack,
                "a distance",
                line,
                a,
                b,
                expected);
        if (Double.isInfinite(expected)) return;
        boolean hasItsEnds = Way.at(POINT, line.ax(), line.ay()).gap(a) <= 2 * slack
                && Way.at(POINT, line.bx(), line.by()).gap(b) <= 2 * slack
                && Math.abs(Math.hypot(line.bx() - line.ax(), line.by() - line.ay()) - line.length()) <= slack;
        require(hasItsEnds, "the shortest line goes from one to the other", line, a, b);
    }

    void checkContacts(Selection selection, Query<Integer> query) {
        Body body = game.target();
        if (body == null) return;
        List<Contact<Integer>> found = query.contacts(body.handle);
        Way place = Way.at(body);
        int next = 0;
        for (Body other : game.model.present(
                each -> place.isNear(each) && body.pairsWith(each) && selection.admits(each, false))) {
            if (!game.model.passesFilter(body, other)) continue;
            boolean counts = selection.countsTouching(body, game.model) && selection.countsTouching(other, game.model);
            boolean isFound = next < found.size() && found.get(next).b() == other.handle;
            require(place.meets(other, counts).allows(isFound), "a collider's contacts now", body, other, found);
            if (!isFound) continue;
            require(found.get(next).a() == body.handle, "it comes first in each", body, found);
            SeenContact seen = SeenContact.of(found.get(next++));
            seen.check(body, other, 2 * place.slack(other) + Way.at(other).slack(body), false, game.model.compass);
            game.note(seen);
        }
        require(next == found.size(), "it has no other contacts, and by id", body, found);
    }
}
