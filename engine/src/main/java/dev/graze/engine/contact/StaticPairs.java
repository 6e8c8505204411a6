package dev.graze.engine.contact;

import dev.graze.grid.GridIndex;
import dev.graze.narrow.internal.Tolerance;
import java.util.function.IntPredicate;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Finds the candidates between awake movers and statics. A search of a large level misses the caches, so a slow mover
 * searches an area ahead of it once, and keeps the statics found until it leaves that area or any static changes.
 *
 * <p>By id, {@code areas} holds that area's four edges, and {@code stamps} the last round in which it was good.
 */
final class StaticPairs {
    private static final int EDGES = 4;
    private static final double STEPS_AHEAD = 24;

    /** An area reaches at most this many of the mover's sizes ahead, and this share of one to all sides. */
    private static final double SIZES_AHEAD = 2;

    private static final double SIZES_AROUND = 0.125;

    /** A mover that would leave its area within so few steps gets none. */
    private static final double FEWEST_STEPS = 4;

    private static final int MAX_PAIRS_PER_MOVER = 16;

    private final Candidates<?> out;
    private final NearPairs near = new NearPairs();
    private final IntArrayList leavers = new IntArrayList(0);
    private final IntPredicate report = this::report;
    private final IntPredicate keep = this::keep;
    private double[] areas = {};
    private long[] stamps = {};
    private long round = 1;
    private Frame<?> frame;
    private int searcher;
    private double margin;

    StaticPairs(Candidates<?> out, Frame<?> frame) {
        this.out = out;
        this.frame = frame;
    }

    /** Forgets all areas. */
    void invalidate() {
        round++;
    }

    /** Searches for each mover without keeping anything: for a step in which statics have changed. */
    void findAfresh(Awake awake, GridIndex statics, Frame<?> now) {
        invalidate();
        frame = now;
        for (int i = 0; i < awake.moverCount() && !out.overflowed(); i++) searchAt(awake.movers()[i], statics);
    }

    void find(Awake awake, GridIndex statics, Frame<?> now, Frame<?> last) {
        frame = now;
        if (stamps.length < now.store().capacity()) {
            stamps = new long[now.store().capacity()];
            areas = new double[EDGES * stamps.length];
        }
        round++;
        listLeavers(awake);
        dropPairsOfOthers();
        long budget = (long) MAX_PAIRS_PER_MOVER * awake.moverCount();
        for (int i = 0; i < leavers.size() && !out.overflowed(); i++) {
            int id = leavers.get(i);
            if (near.size() > budget || !searchAhead(id, statics, last)) searchAt(id, statics);
        }
        near.reserve(near.size() + near.size() / 4);
        for (int pair = 0; pair < near.size(); pair++) {
            if (near.meets(pair, now)) out.accept(near.mover(pair), near.obstacle(pair));
        }
    }

    private void listLeavers(Awake awake) {
        leavers.clear();
        leavers.ensureCapacity(awake.moverCount());
        for (int i = 0; i < awake.moverCount(); i++) {
            int id = awake.movers()[i];
            if (stamps[id] == round - 1 && isInArea(id)) {
                stamps[id] = round;
            } else {
                leavers.add(id);
            }
        }
    }

    private boolean isInArea(int id) {
        return frame.minX(id) >= areas[EDGES * id]
                && frame.minY(id) >= areas[EDGES * id + 1]
                && frame.maxX(id) <= areas[EDGES * id + 2]
                && frame.maxY(id) <= areas[EDGES * id + 3];
    }

    private void dropPairsOfOthers() {
        int kept = 0;
        for (int pair = 0; pair < near.size(); pair++) {
            if (stamps[near.mover(pair)] == round) near.copy(pair, kept++);
        }
        near.setSize(kept);
    }

    /** Returns false for a mover that is too fast. The last frame only suggests a direction, and may hold anything. */
    private boolean searchAhead(int id, GridIndex statics, Frame<?> last) {
        if (!last.hasRoomFor(id)) return false;
        double dx = frame.minX(id) - last.minX(id);
        double dy = frame.minY(id) - last.minY(id);
        double size = Math.max(frame.maxX(id) - frame.minX(id), frame.maxY(id) - frame.minY(id));
        double speed = Math.max(Math.abs(dx), Math.abs(dy));
        if (speed * FEWEST_STEPS > size * SIZES_AHEAD) return false;
        double steps = speed * STEPS_AHEAD > size * SIZES_AHEAD ? size * SIZES_AHEAD / speed : STEPS_AHEAD;
        double around = size * SIZES_AROUND;
        double minX = frame.minX(id) + Math.min(-around, dx * steps);
        double minY = frame.minY(id) + Math.min(-around, dy * steps);
        double maxX = frame.maxX(id) + Math.max(around, dx * steps);
        double maxY = frame.maxY(id) + Math.max(around, dy * steps);
        areas[EDGES * id] = minX;
        areas[EDGES * id + 1] = minY;
        areas[EDGES * id + 2] = maxX;
        areas[EDGES * id + 3] = maxY;
        stamps[id] = round;
        search(id, statics, minX, minY, maxX, maxY, keep);
        return true;
    }

    private void searchAt(int id, GridIndex statics) {
        search(id, statics, frame.minX(id), frame.minY(id), frame.maxX(id), frame.maxY(id), report);
    }

    private void search(
            int id, GridIndex statics, double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        searcher = id;
        margin = Tolerance.margin(minX, minY, maxX, maxY);
        statics.searchBox(minX - margin, minY - margin, maxX + margin, maxY + margin, visitor);
    }

    private boolean report(int id) {
        return out.accept(searcher, id);
    }

    private boolean keep(int id) {

        near.add(searcher, id, frame, margin + frame.margin(id));
        return true;
    }
}
