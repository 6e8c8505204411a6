package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Asks a world what is at a place, and asks the model the same of every collider. */
final class Queries {
    private static final Shape POINT = Shape.circle(0);

    private final Game game;
    private final Paths paths;
    private final PairQueries pairs;

    /** Kept for the whole game: one whose defaults are never replaced, and one whose are. */
    private final Query<Integer> plain;

    private final Query<Integer> adjusted;

    private Selection selection;
    private Query<Integer> query;

    Queries(Game game) {
        this.game = game;
        paths = new Paths(game);
        pairs = new PairQueries(game);
        plain = game.world.newQuery();
        adjusted = game.world.newQuery();
    }

    void ask() {
        Dice dice = game.dice;
        select(dice);
        Body near = dice.oneIn(2) ? game.target() : null;
        double x = near == null ? dice.place() : near.x + dice.offset(3);
        double y = near == null ? dice.place() : near.y + dice.offset(3);
        switch (dice.below(12)) {
            case 0 -> checkPoint(x, y);
            case 1 -> checkBox(x, y, dice.size(), dice.size());
            case 2 -> checkCircle(x, y, dice.size());
            case 3 -> checkShape(new Body(dice.anyShape(), x, y));
            case 4 -> checkNearest(x, y, dice.below(6), dice.pick(0.0, 3.0, 10.0, Double.POSITIVE_INFINITY));
            case 5 -> checkTiles(new Body(dice.anyShape(), x, y));
            case 9 -> pairs.checkPairsWithin(selection, query);
            case 10 -> pairs.checkDistance(query);
            case 11 -> pairs.checkContacts(selection, query);
            case 6, 7 -> paths.checkRay(selection, query, way(new Body(POINT, x, y)));
            default -> paths.checkCast(selection, query, way(new Body(dice.anyShape(), x, y)));
        }
    }

    private Way way(Body probe) {
        double dx = probe.x + game.dice.displacement() - probe.x;
        return Way.at(probe).by(dx, probe.y + game.dice.displacement() - probe.y);
    }

    private void select(Dice dice) {
        boolean isPlain = dice.oneIn(2);
        selection = new Selection(
                dice.oneIn(3) ? dice.bits() : -1,
                dice.oneIn(4) ? 1 + dice.below(3) : 0,
                dice.oneIn(4) ? game.target() : null,
                isPlain ? null : dice.oneIn(2),
                isPlain ? null : dice.oneIn(2));
        query = selection.applyTo(
                isPlain ? plain : adjusted, selection.ignored() == null ? null : selection.ignored().handle);
    }

    private void checkPoint(double x, double y) {
        Way point = Way.at(new Body(POINT, x, y));
        checkFound(query.point(x, y), point, body -> holds(body, point));
    }

    /** Boxes are half-open. So are tiles, but where a tile is no box its far edges are left in doubt. */
    private static Verdict holds(Body body, Way point) {
        if (body.isBox()) {
            return Verdict.of(isHalfOpenIn(body, body.outline.parts().get(0), point));
        }
        if (body.cells == null) return point.meets(body, true);
        Verdict verdict = Verdict.NO;
        for (Way.Parts parts : point.nearParts(body)) {
            double gap = point.gap(body, parts);
            Verdict isInside = point.judge(gap, body, true).and(Verdict.EITHER.or(point.judge(gap, body, false)));
            boolean isExact = parts.other().isBox
                    && (Math.rint(16 * body.x) == 16 * body.x && Math.rint(16 * body.y) == 16 * body.y);
            verdict = verdict.or(isExact ? Verdict.of(isHalfOpenIn(body, parts.other(), point)) : isInside);
        }
        return verdict;
    }

    private static boolean isHalfOpenIn(Body body, Convex box, Way point) {
        return body.x + box.minX <= point.x()
                && point.x() < body.x + box.maxX
                && body.y + box.minY <= point.y()
                && point.y() < body.y + box.maxY;
    }

    private void checkBox(double x, double y, double width, double height) {
        checkArea(query.box(x, y, width, height), new Body(Shape.box(width, height), x, y));
    }

    private void checkCircle(double x, double y, double radius) {
        checkArea(query.circle(x, y, radius), new Body(Shape.circle(radius), x, y));
    }

    private void checkShape(Body probe) {
        checkArea(query.shape(probe.shape, probe.x, probe.y), probe);
    }

    private void checkArea(List<Collider<Integer>> found, Body probe) {
        Way area = Way.at(probe);
        checkFound(found, area, body -> area.meets(body, selection.countsTouching(body, game.model)));
    }

    private void checkFound(List<Collider<Integer>> found, Way area, Function<Body, Verdict> verdict) {
        int next = 0;
        for (Body body : game.model.present(each -> area.isNear(each) && selection.admits(each, false))) {
            boolean isFound = next < found.size() && found.get(next) == body.handle;
            require(verdict.apply(body).allows(isFound), "a query finds what it meets", area, body, found, selection);
            if (isFound) noteFind(found.get(next++).id());
        }
        require(next == found.size(), "a query finds nothing else, and by id", area, found, selection);
    }

    private void checkTiles(Body probe) {
        Shape shape = probe.shape;
        boolean isPlainBox = shape.isBox() && shape.minX() == 0 && shape.minY() == 0;
        List<Tile<Integer>> found = isPlainBox
                ? query.tiles(probe.x, probe.y, shape.maxX(), shape.maxY())
                : query.tiles(shape, probe.x, probe.y);
        Way area = Way.at(probe);
        Map<Integer, Verdict> expected = new TreeMap<>();
        for (Body layer : game.model.present(each -> each.cells != null && selection.admits(each, false))) {
            for (Way.Parts parts : area.nearParts(layer)) {
                Verdict meets = area.judge(area.gap(layer, parts), layer, selection.countsTouching(layer, game.model));
                expected.merge(cellKey(layer.id, parts.other().row, parts.other().column), meets, Verdict::or);
            }
        }
        int last = -1;
        for (Tile<Integer> tile : found) {
            int key = cellKey(game.model.bodyOf(tile.layer()).id, tile.row(), tile.column());
            Verdict meets = expected.remove(key);
            require(key > last && meets != null && meets.allows(true), "tiles that meet, in order", area, found);
            requireEqual(tile.tag(), game.model.bodyOf(tile.layer()).tagAt(tile.column(), tile.row()), "a tag", tile);
            noteFind(key);
            last = key;
        }
        require(!expected.containsValue(Verdict.YES), "every tile that meets is found", area, found, expected);
    }

    private static int cellKey(int id, int row, int column) {
        return (id * 100 + row) * 100 + column;
    }

    private void checkNearest(double x, double y, int k, double maxDistance) {
        Way point = Way.at(new Body(POINT, x, y));
        List<Collider<Integer>> found = query.nearest(x, y, k, maxDistance);
        double radius = found.size() == k && k > 0 ? found.get(k - 1).distanceTo(x, y) : maxDistance;
        Map<Collider<Integer>, Double> distances = new HashMap<>();
        for (Body body :
                game.model.present(each -> point.isWithin(radius + 1, each) && selection.admits(each, false))) {
            // The world's own distances settle the ties, once the model has agreed with them.
            double distance = body.handle.distanceTo(x, y);
            double own = point.distance(body);
            require(distance == own || Math.abs(distance - own) <= point.slack(body), "a distance", point, body, own);
            if (distance <= maxDistance && Double.isFinite(distance)) distances.put(body.handle, distance);
        }
        List<Collider<Integer>> expected = distances.keySet().stream()
                .sorted(Comparator.<Collider<Integer>>comparingDouble(distances::get)
                        .thenComparingInt(Collider::id))
                .limit(k)
                .toList();
        requireEqual(new ArrayList<>(found), expected, "the nearest, ties by id", point);
        found.forEach(each -> noteFind(each.id()));
    }

    private void noteFind(int id) {
        game.note(id);
        game.tally.add(Tally.Kind.FIND);
    }
}
