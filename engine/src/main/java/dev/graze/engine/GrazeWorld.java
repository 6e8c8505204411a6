package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.DebugDraw;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.Subscription;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.engine.query.Drawing;
import dev.graze.engine.query.WorldQuery;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.Envelope;
import dev.graze.engine.store.CoordinateLimit;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.engine.tile.TileGrid;
import dev.graze.internal.ParallelFor;
import dev.graze.spi.Broadphase;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A world as the game sees it. It checks each call and passes it on. */
final class GrazeWorld<T extends @Nullable Object> implements World<T> {
    private final Core<T> core;
    private final Store<T> store;
    private final BulkPositions bulk;
    private final HandleSupply<T> handles;

    private final ParallelFor parallel;
    private @Nullable Drawing<T> drawing;
    private @Nullable CrowdCalls<T> crowds;

    GrazeWorld(Settings settings, @Nullable Broadphase broadphase, ParallelFor parallel) {
        core = new Core<>(settings, broadphase, parallel);
        this.parallel = parallel;
        store = core.store;
        handles = new HandleSupply<>(core);
        bulk = new BulkPositions(core, parallel);
    }

    @Override
    public Collider<T> add(T data, Shape shape, double x, double y) {
        return add(data, shape, x, y, false);
    }

    @Override
    public Collider<T> addStatic(T data, Shape shape, double x, double y) {
        return add(data, shape, x, y, true);
    }

    private Collider<T> add(T data, Shape shape, double x, double y, boolean isStatic) {
        core.requireChangeable();
        CoordinateLimit.require("x", x, "y", y, Require.present("shape", shape));
        return store.add(shape, x, y, isStatic, id -> handles.take(id, data));
    }

    @Override
    public TileLayer<T> addTiles(
            T data, int columns, int rows, double tileWidth, double tileHeight, double x, double y) {
        core.requireChangeable();
        if (columns < 1) throw Require.refusal("columns", "at least 1", columns);
        if (rows < 1) throw Require.refusal("rows", "at least 1", rows);
        long cells = (long) columns * rows;
        if (cells > TileGrid.MAX_CELLS) throw Require.refusal("columns * rows", "at most " + TileGrid.MAX_CELLS, cells);
        Shape bounds = Shape.box(
                columns * Require.positive("tileWidth", tileWidth), rows * Require.positive("tileHeight", tileHeight));
        CoordinateLimit.require("x", x, "y", y, bounds);
        TileGrid grid = new TileGrid(columns, rows, tileWidth, tileHeight);
        TileLayer<T> layer = store.add(bounds, x, y, true, id -> {
            core.space.tileLayers().reserve(id);
            return new TileLayerHandle<>(core, id, data, grid, bounds);
        });
        core.space.tileLayers().attach(layer.id(), grid);
        return layer;
    }

    @Override
    public void setPositions(int[] ids, double[] xs, double[] ys, int count) {
        core.requireChangeable();
        bulk.set(ids, xs, ys, count);
    }

    @Override
    public void setPositions(int[] ids, float[] xs, float[] ys, int count) {
        core.requireChangeable();
        bulk.set(ids, xs, ys, count);
    }

    @Override
    public void getPositions(int[] ids, double[] xs, double[] ys, int count) {
        bulk.get(ids, xs, ys, count);
    }

    @Override
    public void getPositions(int[] ids, float[] xs, float[] ys, int count) {
        bulk.get(ids, xs, ys, count);
    }

    @Override
    public int size() {
        return store.size();
    }

    @Override
    public int idLimit() {
        return store.idLimit();
    }

    @Override
    public @Nullable Collider<T> collider(int id) {
        return store.isLive(id) ? store.handle(id) : null;
    }

    @Override
    public List<Collider<T>> colliders() {
        return core.colliders();
    }

    @Override
    public void clear() {
        core.requireChangeable();
        for (int id = 0; id < store.idLimit(); id++) {
            if (store.isLive(id)) store.handle(id).remove();
        }
    }

    @Override
    public Subscription addListener(ContactListener<T> listener) {
        core.requireChangeable();
        return core.events.add(Require.present("listener", listener), false, 0, 0);
    }

    @Override
    public Subscription addListener(long layersA, long layersB, ContactListener<T> listener) {
        core.requireChangeable();
        return core.events.add(Require.present("listener", listener), true, layersA, layersB);
    }

    @Override
    public void setPairFilter(@Nullable BiPredicate<Collider<T>, Collider<T>> filter) {
        core.requireChangeable();
        store.setPairFilter(filter);
    }

    @Override
    public @Nullable BiPredicate<Collider<T>, Collider<T>> pairFilter() {
        return store.pairFilter();
    }

    @Override
    public void step() {
        core.step();
    }

    @Override
    public Stats stats() {
        return core.step.stats();
    }

    @Override
    public List<Contact<T>> contacts() {
        return core.step.current().contacts();
    }

    @Override
    public Move<T> move(Collider<T> collider, double dx, double dy) {
        return core.moves().move(core.idOf("collider", collider), dx, dy, null);
    }

    @Override
    public Move<T> move(Collider<T> collider, double dx, double dy, MoveFilter<T> filter) {
        return core.moves().move(core.idOf("collider", collider), dx, dy, Require.present("filter", filter));
    }

    @Override
    public Move<T> testMove(Collider<T> collider, double dx, double dy) {
        return core.moves().test(core.idOf("collider", collider), dx, dy, null);
    }

    @Override
    public Move<T> testMove(Collider<T> collider, double dx, double dy, MoveFilter<T> filter) {
        return core.moves().test(core.idOf("collider", collider), dx, dy, Require.present("filter", filter));
    }

    @Override
    public boolean pushOut(Collider<T> collider) {
        return core.moves().pushOut(core.idOf("collider", collider));
    }

    @Override
    public boolean placeNear(Collider<T> collider, double x, double y, double maxDistance) {
        return crowds().placeNear(collider, x, y, maxDistance);
    }

    @Override
    public void moveCrowd(int[] ids, double[] dxs, double[] dys, int count) {
        crowds().move(ids, dxs, dys, count);
    }

    @Override
    public void moveCrowd(int[] ids, float[] dxs, float[] dys, int count) {
        crowds().move(ids, dxs, dys, count);
    }

    private CrowdCalls<T> crowds() {
        if (crowds == null) crowds = new CrowdCalls<>(core, parallel);
        return crowds;
    }

    @Override
    public Walker<T> newWalker(Collider<T> collider) {
        return core.walkers().of(store.handle(core.idOf("collider", collider)));
    }

    @Override
    public void movePlatform(Collider<T> platform, double dx, double dy) {
        movePlatform(platform, dx, dy, 0);
    }

    @Override
    public void movePlatform(Collider<T> platform, double dx, double dy, double radians) {
        core.walkers().movePlatform(core.idOf("platform", platform), dx, dy, radians);
    }

    @Override
    public Query<T> newQuery() {
        return new WorldQuery<>(core.space, core::owns);
    }

    @Override
    public void draw(DebugDraw out, double x, double y, double width, double height) {
        if (drawing == null) drawing = new Drawing<>(core.space);
        drawing.draw(Require.present("out", out), x, y, width, height, contacts());
    }

    @Override
    public Snapshot snapshot() {
        return new WorldSnapshot<>(core).save();
    }

    @Override
    public Snapshot snapshot(Snapshot reuse) {
        return WorldSnapshot.of(core, "reuse", reuse).save();
    }

    @Override
    public void restore(Snapshot snapshot) {
        WorldSnapshot.of(core, "snapshot", snapshot).restore();
    }

    @Override
    public long checksum() {
        return core.checksum();
    }

    @Override
    public void write(OutputStream out, DataWriter<T> data) throws IOException {
        Require.present("out", out);
        core.requireIdle("write");
        Envelope.write(out, new WorldWriter<>(core).write(Require.present("data", data)));
    }

    /** Fills a world that is new. */
    void read(BodyInput in, DataReader<T> data) throws IOException {
        new WorldReader<>(this, core, in).read(data);
    }

    @Override
    public YAxis yAxis() {
        return core.space.settings().yAxis();
    }

    @Override
    public boolean touchingCounts() {
        return core.space.settings().touchingCounts();
    }
}
