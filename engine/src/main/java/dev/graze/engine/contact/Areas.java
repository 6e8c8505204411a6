package dev.graze.engine.contact;

import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Crew;
import dev.graze.narrow.internal.BoxPairs;
import java.util.Arrays;

/**
 * The area that each mover is expected to stay in for some steps: its bounds, stretched the way it is going. {@code
 * edges} holds four edges by id. A collider that has left its area, or may pair in a new way, is <em>loose</em> until
 * the areas are drawn again. Its area is then the whole plane, so that it leaves only once.
 */
final class Areas implements Crew.Job {
    private static final int EDGES = BoxPairs.EDGES;
    private static final double NO_BOUND = Double.NEGATIVE_INFINITY;
    /** A mover whose area would be longer than this many of its sizes is loose from the start. */
    private static final double MOST_SIZES = 16;

    private final Store<?> store;
    private final Crew crew;

    private double[] edges = {};
    private int[] loose = {};
    private int looseCount;
    private int[] settled = {};
    private int settledCount;
    private double[] now = {};
    private double[] last = {};
    private double stepsAhead;
    private double stepsAround;

    Areas(Store<?> store, Crew crew) {
        this.store = store;
        this.crew = crew;
    }

    /** Gives each mover an area, by how far it has come between two frames. */
    void draw(Frame<?> nowFrame, Frame<?> lastFrame, double ahead, double around) {
        for (int i = 0; i < looseCount; i++) edges[EDGES * loose[i]] = 0;
        looseCount = 0;
        reserve();
        now = nowFrame.edges();
        last = lastFrame.edges();
        stepsAhead = ahead;
        stepsAround = around;
        int count = store.movers().count();
        int[] movers = store.movers().ids();
        if (settled.length < count) settled = new int[movers.length];
        crew.run(count, crew.sharesFor(count), this);
        settledCount = 0;
        for (int i = 0; i < count; i++) {
            if (settled[i] >= 0) {
                settled[settledCount++] = settled[i];
            } else {
                loosen(movers[i]);
            }
        }
    }

    @Override
    public void run(int share, int from, int to) {
        int[] movers = store.movers().ids();
        for (int i = from; i < to; i++) settled[i] = drawOne(EDGES * movers[i]) ? movers[i] : -1;
    }

    /** Makes room for all ids. Those that are new to it are not in their area. */
    void reserve() {
        if (edges.length < EDGES * store.capacity()) edges = Arrays.copyOf(edges, EDGES * store.capacity());
    }

    void loosen(int id) {
        if (isLoose(id)) return;
        edges[EDGES * id] = NO_BOUND;
        edges[EDGES * id + 1] = NO_BOUND;
        edges[EDGES * id + 2] = -NO_BOUND;
        edges[EDGES * id + 3] = -NO_BOUND;
        if (looseCount == loose.length) {
            loose = Arrays.copyOf(loose, 2 * looseCount + store.movers().count() / 4 + 16);
        }
        loose[looseCount++] = id;
    }

    boolean isLoose(int id) {
        return edges[EDGES * id] == NO_BOUND;
    }

    /** Returns whether some bounds are within an id's area. */
    boolean holds(int id, double minX, double minY, double maxX, double maxY) {
        int at = EDGES * id;
        return minX >= edges[at] && minY >= edges[at + 1] && maxX <= edges[at + 2] && maxY <= edges[at + 3];
    }

    double[] edges() {
        return edges;
    }

    int looseCount() {
        return looseCount;
    }

    int loose(int position) {
        return loose[position];
    }

    /** Returns an array that starts with the movers that got an area when they were last drawn. */
    int[] settled() {
        return settled;
    }

    int settledCount() {
        return settledCount;
    }

    /** Halves of sums with the absolute value stand for min and max, which are slow on doubles. */
    private boolean drawOne(int at) {
        double dx = now[at] - last[at];
        double dy = now[at + 1] - last[at + 1];
        double speed = Math.abs(dx) + Math.abs(dy);
        double around = speed * stepsAround;
        double half = stepsAhead / 2;
        edges[at] = now[at] - (around + (Math.abs(dx) - dx) * half);
        edges[at + 1] = now[at + 1] - (around + (Math.abs(dy) - dy) * half);
        edges[at + 2] = now[at + 2] + (around + (Math.abs(dx) + dx) * half);
        edges[at + 3] = now[at + 3] + (around + (Math.abs(dy) + dy) * half);
        double size = now[at + 2] - now[at] + (now[at + 3] - now[at + 1]);
        return speed * stepsAhead + 4 * around <= MOST_SIZES * size;
    }
}
