package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.internal.Require;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.CoordinateLimit;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Sides;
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
    private final Space<T> space;
    private final Moves<T> moves;
    private final List<@Nullable WorldWalker<T>> byId = new FastList<>(0);
    private final List<WorldWalker<T>> all = new FastList<>(0);
    private final ContactFinder finder;
    private final Walk<T> walk;
    private final Platforms<T> platforms;
    private final Body one = new Body();
    private final Body other = new Body();

    /** Makes the walkers of a space. */
    public Walkers(Space<T> space, Moves<T> moves) {
        this.space = space;
        this.moves = moves;
        refs = new Refs<>(space.store());
        finder = new ContactFinder(space.settings().yAxis());
        Legs legs = new Legs(moves.solver(), space.settings().yAxis());
        walk = new Walk<>(space, moves, refs, legs, finder);
        platforms = new Platforms<>(space, moves, legs, this);
    }

    /** Returns a collider's walker, which is made on the first call. */
    public Walker<T> of(Collider<T> collider) {
        moves.requireArea(collider.id());
        if (collider.isStatic()) throw Require.refusal("collider", "added with add, not addStatic", collider);
        double up = Sides.up(space.settings().yAxis());
        WorldWalker<T> walker = find(collider.id());
        return walker != null ? walker : enlist(new WorldWalker<>(this, collider, up));
    }

    /** Moves a collider, and the walkers on it and in its way. */
    public void movePlatform(int id, double dx, double dy) {
        moves.requireDisplacement(id, dx, dy);
        platforms.move(id, dx, dy);
    }

    /** Drops the walker of a collider that is removed. */
    public void forget(int id) {
        WorldWalker<T> walker = find(id);
        if (walker == null) return;
        byId.set(id, null);
        WorldWalker<T> last = all.remove(all.size() - 1);
        if (last == walker) return;
        last.place = walker.place;
        all.set(last.place, last);
    }

    /** Returns a sum of the walkers' hashes, which does not depend on their order. */
    public long hash() {
        long sum = 0;
        for (int i = 0; i < all.size(); i++) {
            WorldWalker<T> walker = all.get(i);
            sum += walker.footing.hash(walker.settings.hash(walker.collider().id()), refs);
        }
        return sum;
    }

    List<WorldWalker<T>> all() {
        return all;
    }

    WorldWalker<T> enlist(WorldWalker<T> walker) {
        while (byId.size() <= walker.collider().id()) byId.add(null);
        byId.set(walker.collider().id(), walker);
        walker.place = all.size();
        all.add(walker);
        return walker;
    }

    void forgetAll() {
        for (int i = 0; i < all.size(); i++) byId.set(all.get(i).collider().id(), null);
        all.clear();
    }

    @Nullable
    WorldWalker<T> find(int id) {
        return id < byId.size() ? byId.get(id) : null;
    }

    Move<T> walk(WorldWalker<T> walker, double dx, double dy, @Nullable MoveFilter<T> filter) {
        Move<T> move = walk.run(walker.collider().id(), walker.settings, walker.footing, dx, dy, filter);
        if (walker.footing.crusher != Refs.NONE && !isCrushed(walker)) walker.footing.crusher = Refs.NONE;
        return move;
    }

    boolean fits(Collider<T> collider, Shape shape, double x, double y) {
        CoordinateLimit.require("x", x, "y", y, shape);
        return moves.solver().isFree(collider.id(), shape, x, y);
    }

    /** It uses the shared buffers, and many threads may ask at once from the filters of their queries. */
    synchronized boolean isCrushed(WorldWalker<?> walker) {
        int crusher = refs.id(walker.footing.crusher);
        if (crusher < 0 || walker.collider().isRemoved()) return false;
        int id = walker.collider().id();
        return space.store().mayPair(id, crusher) && overlaps(space.bodies().load(id, one), crusher);
    }

    /** Returns whether a body is deeper in a collider than floats could have left it. */
    boolean overlaps(Body body, int id) {
        return finder.overlapBeyond(body, space.bodies().load(id, other), body.floatError());
    }

    void requireChangeable(WorldWalker<T> walker) {
        space.store().requireChangeable(walker.collider());
        if (find(walker.collider().id()) == walker) return;
        throw new IllegalStateException(
                "this walker was made after the snapshot that has been restored: call newWalker again");
    }
}
