package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.api.internal.Require;
import dev.graze.engine.search.Space;
import dev.graze.narrow.internal.Body;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A query as the game sees it. It checks each call and passes it on to a search.
 *
 * @param <T> the game's data on each collider
 */
public final class WorldQuery<T extends @Nullable Object> implements Query<T> {
    private final Predicate<Collider<T>> isOfThisWorld;
    private final Selection<T> selection;
    private final AreaSearch<T> areas;
    private final PathSearch<T> paths;
    private final NearestSearch<T> nearest;
    private final Space<T> space;
    private final Results<T> results;
    private final Body probe = new Body();

    /** Made on first use, to keep a query small. */
    private @Nullable ContactSearch<T> contacts;

    private @Nullable DistanceSearch distances;
    private @Nullable NeighbourSearch<T> neighbours;

    /** Makes a query of a space, given a test for the handles of its world. */
    public WorldQuery(Space<T> space, Predicate<Collider<T>> isOfThisWorld) {
        this.isOfThisWorld = isOfThisWorld;
        selection = new Selection<>(space.store(), space.settings().touchingCounts());
        this.space = space;
        results = new Results<>(space.settings().yAxis());
        areas = new AreaSearch<>(space, selection, results);
        paths = new PathSearch<>(space, selection, results);
        nearest = new NearestSearch<>(space, selection, results);
        probe.id = -1;
    }

    @Override
    public Query<T> mask(long bits) {
        selection.requireIdle();
        selection.mask = bits;
        return this;
    }

    @Override
    public long mask() {
        return selection.mask;
    }

    @Override
    public Query<T> filter(@Nullable Predicate<? super Collider<T>> filter) {
        selection.requireIdle();
        selection.filter = filter;
        return this;
    }

    @Override
    public @Nullable Predicate<? super Collider<T>> filter() {
        return selection.filter;
    }

    @Override
    public Query<T> ignore(@Nullable Collider<T> collider) {
        selection.requireIdle();
        if (collider != null && !isOfThisWorld.test(collider)) {
            throw Require.refusal("collider", "of this world", collider);
        }
        selection.ignored = collider;
        return this;
    }

    @Override
    public @Nullable Collider<T> ignored() {
        return selection.ignored;
    }

    @Override
    public Query<T> sensors(boolean found) {
        selection.requireIdle();
        selection.findsSensors = found;
        selection.hitsSensors = found;
        return this;
    }

    @Override
    public boolean findsSensors() {
        return selection.findsSensors;
    }

    @Override
    public boolean hitsSensors() {
        return selection.hitsSensors;
    }

    @Override
    public Query<T> touchingCounts(boolean counts) {
        selection.requireIdle();
        selection.touchesSolids = counts;
        selection.touchesSensors = counts;
        return this;
    }

    @Override
    public boolean touchingCounts() {
        return selection.touchesSolids;
    }

    @Override
    public List<Collider<T>> point(double x, double y) {
        return areas.holding(circleAt("x", x, "y", y, 0));
    }

    @Override
    public List<Collider<T>> box(double x, double y, double width, double height) {
        return areas.meeting(boxAt(x, y, width, height));
    }

    @Override
    public List<Collider<T>> circle(double x, double y, double radius) {
        return areas.meeting(circleAt("x", x, "y", y, Require.coordinate("radius", Require.size("radius", radius))));
    }

    @Override
    public List<Collider<T>> shape(Shape shape, double x, double y) {
        return areas.meeting(shapeAt(shape, x, y));
    }

    @Override
    public List<Tile<T>> tiles(double x, double y, double width, double height) {
        return areas.tilesMeeting(boxAt(x, y, width, height));
    }

    @Override
    public List<Tile<T>> tiles(Shape shape, double x, double y) {
        return areas.tilesMeeting(shapeAt(shape, x, y));
    }

    @Override
    public List<Collider<T>> nearest(double x, double y, int k, double maxDistance) {
        selection.requireIdle();
        if (k < 0) throw Require.refusal("k", "at least 0", k);
        if (!(maxDistance >= 0)) throw Require.refusal("maxDistance", "at least 0", maxDistance);
        return nearest.find(Require.coordinate("x", x), Require.coordinate("y", y), k, maxDistance);
    }

    @Override
    public @Nullable Hit<T> ray(double x1, double y1, double x2, double y2) {
        Body start = circleAt("x1", x1, "y1", y1, 0);
        return paths.first(start, Require.coordinate("x2", x2) - x1, Require.coordinate("y2", y2) - y1, true);
    }

    @Override
    public List<Hit<T>> rayAll(double x1, double y1, double x2, double y2) {
        Body start = circleAt("x1", x1, "y1", y1, 0);
        return paths.all(start, Require.coordinate("x2", x2) - x1, Require.coordinate("y2", y2) - y1, true);
    }

    @Override
    public @Nullable Hit<T> cast(Shape shape, double x, double y, double dx, double dy) {
        return paths.first(shapeAt(shape, x, y), Require.coordinate("dx", dx), Require.coordinate("dy", dy), false);
    }

    @Override
    public @Nullable Hit<T> cast(Collider<T> collider, double dx, double dy) {
        int id = idOf("collider", collider);
        if (collider instanceof TileLayer) throw Require.refusal("collider", "no tile layer", collider);
        space.bodies().load(id, probe);
        selection.ownGroup = space.store().groups().of(id);
        try {
            return paths.first(probe, Require.coordinate("dx", dx), Require.coordinate("dy", dy), false);
        } finally {
            selection.ownGroup = Selection.NO_GROUP;
            probe.id = -1;
        }
    }

    @Override
    public List<Hit<T>> castAll(Shape shape, double x, double y, double dx, double dy) {
        return paths.all(shapeAt(shape, x, y), Require.coordinate("dx", dx), Require.coordinate("dy", dy), false);
    }

    @Override
    public List<Contact<T>> contacts(Collider<T> collider) {
        int id = idOf("collider", collider);
        if (contacts == null) contacts = new ContactSearch<>(space, selection, results);
        return contacts.find(id);
    }

    @Override
    public Distance distance(Collider<T> a, Collider<T> b) {
        int first = idOf("a", a);
        int second = idOf("b", b);
        results.end();
        if (distances == null) distances = new DistanceSearch(space.bodies());
        return distances.find(first, second);
    }

    @Override
    public void pairsWithin(double distance, PairVisitor out) {
        selection.requireIdle();
        if (!(distance >= 0)) throw Require.refusal("distance", "at least 0", distance);
        Require.present("out", out);
        results.end();
        if (neighbours == null) neighbours = new NeighbourSearch<>(space, selection);
        neighbours.visit(distance, out);
    }

    private int idOf(String name, Collider<T> collider) {
        selection.requireIdle();
        if (!isOfThisWorld.test(Require.present(name, collider))) {
            throw Require.refusal(name, "of this world", collider);
        }
        if (collider.isRemoved()) throw new IllegalStateException(name + " has been removed: " + collider);
        return collider.id();
    }

    private Body boxAt(double x, double y, double width, double height) {
        selection.requireIdle();
        probe.setArea(x, y, width, height);
        return probe;
    }

    private Body circleAt(String xName, double x, String yName, double y, double radius) {
        selection.requireIdle();
        probe.setCircle(Require.coordinate(xName, x), Require.coordinate(yName, y), radius);
        return probe;
    }

    private Body shapeAt(Shape shape, double x, double y) {
        selection.requireIdle();
        probe.setShape(Require.present("shape", shape), Require.coordinate("x", x), Require.coordinate("y", y));
        return probe;
    }
}
