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

    /** A member takes as long as this many boxes do in a step. */
    private static final int WORK_PER_MEMBER = 4;

    private final Store<T> store;
    private final Placements at;
    private final Moves<T> moves;
    private final Families<T> families;
    private final ParallelFor parallel;
    private final Members members;
    private final CrowdPushes pushes;
    private final Membership membership;
    private final IdSet listed = new IdSet();
    private final Pool<Share<T>> shares;
    private final ParallelFor.Job load;
    private final ParallelFor.Job findEnds = this::findEnds;

    /** Makes the crowd of a space. */
    public Crowd(Space<T> space, Moves<T> moves, ParallelFor parallel) {
        this.moves = moves;
        this.parallel = parallel;
        store = space.store();
        at = store.placements();
        families = moves.poses().families();
        members = new Members(store);
        pushes = new CrowdPushes(space, members, parallel);
        membership = new Membership(store);
        Space<T> others = space.without(membership);
        shares = new Pool<>(() -> new Share<>(new EndFinder<>(others), new Point()));
        load = (share, from, to) -> members.load(from, to);
    }

    /** Starts a call with so many members. */
    public void start(int count) {
        members.clear(count);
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
        }
        moves.requireMovable(id, dx, dy);
        listed.add(id);
        if (store.isEnabled(id)) members.add(id, dx, dy);
    }

    /** Moves the members that it has taken: all of them or none. */
    public void move() {
        int count = members.count();
        if (count == 0) return;
        // The game's filter runs on the caller's thread.
        int shareCount = store.pairFilter() != null ? 1 : parallel.sharesFor((long) WORK_PER_MEMBER * count);
        parallel.run(count, shareCount, load);
        pushes.find(Math.min(shareCount, parallel.threads()));
        for (int member = 0; families.inUse() && member < count; member++) listChildren(members.id(member));
        membership.set(listed);
        while (shares.size() < shareCount) shares.add();
        parallel.run(count, shareCount, findEnds);
        commit();
    }

    private void listChildren(int id) {
        for (int i = 1; i <= families.childCount(id); i++) listed.add(families.member(id, i));
    }

    private void findEnds(int number, int from, int to) {
        Share<T> share = shares.get(number);
        Point point = share.point();
        PushSums sums = pushes.total(from, to);
        for (int member = from; member < to; member++) {
            CrowdRule.findDisplacement(members, member, sums, point);
            share.finder().find(members.id(member), point.x, point.y, point);
            members.setGoal(member, point.x, point.y);
        }
    }

    private void commit() {
        for (int member = 0; member < members.count(); member++) {
            double x = members.goalX(member);
            double y = members.goalY(member);
            if (families.inUse() || !at.isSafe(x, y)) moves.poses().requireAllowed(members.id(member), "x", x, "y", y);
        }
        for (int member = 0; member < members.count(); member++) {
            moves.place(members.id(member), members.goalX(member), members.goalY(member));
            at.restartSweep(members.id(member));
        }
    }

    private record Share<T extends @Nullable Object>(EndFinder<T> finder, Point point) {}
}
