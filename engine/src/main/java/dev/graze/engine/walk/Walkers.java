package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.Walker;
import dev.graze.api.internal.Require;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Space;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.store.Refs;
import dev.graze.engine.store.Store;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.Touch;
import java.io.IOException;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * A world's walkers, by the id of their collider, and the buffers that they share.
 *
 * @param <T> the game's data on each collider
 */
public final class Walkers<T extends @Nullable Object> {
    final Refs<T> refs;
    final Solver<T> solver;
    final Store<T> store;
    final Journal journal;
    final Overlaps overlaps;
    final Bearers bearers;
    final Fitting<T> fitting;
    private final Moves<T> moves;
    private final double worldUp;
    private final List<@Nullable WorldWalker<T>> byId = new FastList<>(0);
    private final List<WorldWalker<T>> all = new FastList<>(0);
    private final Walk<T> walk;
    private final GroupWalk<T> groupWalk;
    private final Platforms platforms;
    private final Pool<Touch> noPushes = new Pool<>(Touch::new);
    private int pushables;

    /** Makes the walkers of a space. */
    public Walkers(Space<T> space, Moves<T> moves) {
        this.moves = moves;
        store = space.store();
        solver = moves.solver();
        worldUp = Sides.up(space.settings().yAxis());
        refs = new Refs<>(store);
        ContactFinder finder = new ContactFinder(space.settings().yAxis());
        Legs legs = new Legs(solver, space, refs);
        journal = new Journal(store.placements(), moves, this);
        overlaps = new Overlaps(space, moves.poses().families(), finder);
        bearers = new Bearers(store.groups(), refs, legs);
        fitting = new Fitting<>(store.placements(), moves);
        walk = new Walk<>(space, moves, refs, legs, finder);
        groupWalk = new GroupWalk<>(space, moves, legs, walk, this);
        platforms = new Platforms(space, moves, legs, this);
    }

    /** Returns a collider's walker, which is made on the first call. */
    public Walker<T> of(Collider<T> collider) {
        moves.requireArea(collider.id());
        if (collider.isStatic()) throw Require.refusal("collider", "added with add, not addStatic", collider);
        if (collider.parent() != null) throw Require.refusal("a walker", "no child", collider);
        WorldWalker<T> walker = find(collider.id());
        return walker != null ? walker : register(new WorldWalker<>(this, collider, worldUp));
    }

    /** Moves and turns a collider, and moves the walkers on it and in its way. */
    public void movePlatform(int id, double dx, double dy, double radians) {
        platforms.move(id, dx, dy, radians);
    }

    /** Drops the walker of a collider that is removed. */
    public void forget(int id) {
        WorldWalker<T> walker = find(id);
        if (walker == null) return;
        byId.set(id, null);
        if (walker.settings.isPushable) pushables--;
        WorldWalker<T> last = all.remove(all.size() - 1);
        if (last == walker) return;
        last.index = walker.index;
        all.set(last.index, last);
    }

    /** Returns a sum of the walkers' hashes, which does not depend on their order. */
    public long hash() {
        long sum = 0;
        for (int i = 0; i < all.size(); i++) {
            WorldWalker<T> walker = all.get(i);
            sum += walker.footing.hash(walker.settings.hash(walker.id), refs);
        }
        return sum;
    }

    /** Writes one of this world's walkers. */
    public void write(Walker<T> walker, BodyOutput out) throws IOException {
        WorldWalker<T> own = (WorldWalker<T>) walker;
        own.settings.write(out);
        own.footing.write(out, refs);
    }

    /** Reads the walker of a collider that has none. Its shape need not have an area, as it may have been changed. */
    public void read(Collider<T> collider, BodyInput in) throws IOException {
        BodyInput.require(!collider.isStatic() && collider.parent() == null, "a walker's collider");
        WorldWalker<T> walker = new WorldWalker<>(this, collider, worldUp);
        walker.settings.read(in);
        walker.footing.read(in, refs);
        register(walker);
    }

    List<WorldWalker<T>> all() {
        return all;
    }

    WorldWalker<T> register(WorldWalker<T> walker) {
        while (byId.size() <= walker.id) byId.add(null);
        byId.set(walker.id, walker);
        walker.index = all.size();
        all.add(walker);
        if (walker.settings.isPushable) pushables++;
        return walker;
    }

    void forgetAll() {
        for (int i = 0; i < all.size(); i++) byId.set(all.get(i).id, null);
        all.clear();
        pushables = 0;
    }

    /** Returns a collider's walker, or null. */
    public @Nullable Walker<T> walkerOf(int id) {
        return find(id);
    }

    @Nullable
    WorldWalker<T> find(int id) {
        return id < byId.size() ? byId.get(id) : null;
    }

    /** Returns the walker of a collider that has one. */
    WorldWalker<T> get(int id) {
        return Require.present("walker", find(id));
    }

    boolean hasPushables() {
        return pushables > 0;
    }

    void setPushable(WorldWalker<T> walker, boolean pushable) {
        if (pushable != walker.settings.isPushable) pushables += pushable ? 1 : -1;
        walker.settings.isPushable = pushable;
    }

    Move<T> walk(WorldWalker<T> walker, double dx, double dy, @Nullable MoveFilter<T> filter) {
        moves.requireMovable(walker.id, dx, dy);
        boolean carries = walker.settings.carriesRiders;
        Move<T> move = carries ? null : walk.glide(walker, dx, dy, filter);
        if (move == null) {
            boolean isAlone = !carries && !hasPushables();
            move = isAlone ? walk.solve(walker, dx, dy, noPushes) : groupWalk.run(walker, dx, dy, filter);
            store.placements().restartSweep(walker.id);
        }
        if (walker.footing.crusher != Refs.NONE && !walker.crushed()) walker.footing.crusher = Refs.NONE;
        return move;
    }

    void requireChangeable(WorldWalker<T> walker) {
        store.requireChangeable(walker.collider());
        if (find(walker.id) == walker) return;
        throw new IllegalStateException(
                "this walker was made after the snapshot that has been restored: call newWalker again");
    }
}
