package dev.graze.engine.crowd;

import dev.graze.api.internal.Require;
import dev.graze.engine.attach.Families;
import dev.graze.engine.move.EndFinder;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Membership;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Point;
import org.jspecify.annotations.Nullable;

/**
 * A world's {@code moveCrowd}: it checks the members, finds their pushes, works out where each one's move ends, and
 * only then puts them there. Members do not block each other, so their moves are independent and threads can share
 * them.
 *
 * @param <T> the game's data on each collider
 */
public final class Crowd<T extends @Nullable Object> {

    /** A member counts as this many boxes of work for {@link ParallelFor#sharesFor}. */
    private static final int WORK_PER_MEMBER = 4;

    private final Store<T> store;
    private final Placements at;
    private final Moves<T> moves;
    private final Families<T> families;
    private final ParallelFor parallel;
    private final Wishes wishes = new Wishes();
    private final Members members;
    private final CrowdPushes pushes;
    private final Membership membership;
    private final IdSet listed = new IdSet();
    private final Pool<Share<T>> shares;

    private final ParallelFor.Job applyRule = this::applyRule;
    private final ParallelFor.Job findEnds = this::findEnds;

    /** Makes the crowd of a space. */
    public Crowd(Space<T> space, Moves<T> moves, ParallelFor parallel) {
        this.moves = moves;
        this.parallel = parallel;
        store = space.store();
        at = store.placements();
        families = moves.poses().families();
        members = new Members(store, wishes);
        pushes = new CrowdPushes(space, members, parallel);
        membership = new Membership(store);
        Space<T> others = space.without(membership);
        shares = new Pool<>(() -> new Share<>(new EndFinder<>(others), new Point()));
    }

    /** Starts a call with so many members. */
    public void start(int count) {
        wishes.clear(count);
        listed.clear();
        listed.reserve(store.capacity());
    }

    /** Takes the member at an index of the game's arrays, which is live and no walker, or refuses it. */
    public void add(int index, int id, double dx, double dy) {
        if (listed.oneIfContains(id) != 0) throw Require.refusal("ids[" + index + "]", "listed once", id);
        if (store.isStatic(id)) throw Require.refusal("ids[" + index + "]", "no static collider", id);
        if (!at.isSafe(at.x(id) + dx, at.y(id) + dy)) {
            Require.finite("dxs[" + index + "]", dx);
            Require.finite("dys[" + index + "]", dy);
            moves.requireDisplacement(id, dx, dy);
        } else if (families.inUse()) {
            moves.requireDisplacement(id, dx, dy);
        }
        if (!at.isCircle(id) || at.radius(id) == 0) moves.requireArea(id);
        listed.add(id);
        if (store.isEnabled(id)) wishes.add(id, dx, dy);
    }

    /** Moves the members that it has taken: all of them or none. */
    public void move() {
        int count = wishes.count();
        if (count == 0) return;
        // The game's filter runs on the caller's thread.
        int shareCount = store.pairFilter() != null ? 1 : parallel.sharesFor((long) WORK_PER_MEMBER * count);
        members.fill(parallel, shareCount);
        pushes.find(Math.min(shareCount, parallel.threads()));
        parallel.run(count, shareCount, applyRule);
        for (int wish = 0; families.inUse() && wish < count; wish++) listChildren(wishes.id(wish));
        membership.set(listed);
        while (shares.size() < shareCount) shares.add();
        parallel.run(count, shareCount, findEnds);
        commit();
    }

    private void listChildren(int id) {
        for (int i = 1; i <= families.childCount(id); i++) listed.add(families.member(id, i));
    }

    private void applyRule(int number, int from, int to) {
        PushSums sums = pushes.total(from, to);
        for (int member = from; member < to; member++) CrowdRule.apply(members, member, sums, wishes);
    }

    private void findEnds(int number, int from, int to) {
        EndFinder<T> finder = shares.get(number).finder();
        Point end = shares.get(number).end();
        for (int wish = from; wish < to; wish++) {
            finder.find(wishes.id(wish), wishes.goalX(wish), wishes.goalY(wish), end);
            wishes.setGoal(wish, end.x, end.y);
        }
    }

    private void commit() {
        for (int wish = 0; wish < wishes.count(); wish++) {
            double x = wishes.goalX(wish);
            double y = wishes.goalY(wish);
            if (families.inUse() || !at.isSafe(x, y)) moves.poses().requireAllowed(wishes.id(wish), "x", x, "y", y);
        }
        for (int wish = 0; wish < wishes.count(); wish++) {
            moves.place(wishes.id(wish), wishes.goalX(wish), wishes.goalY(wish));
            at.restartSweep(wishes.id(wish));
        }
    }

    private record Share<T extends @Nullable Object>(EndFinder<T> finder, Point end) {}
}
