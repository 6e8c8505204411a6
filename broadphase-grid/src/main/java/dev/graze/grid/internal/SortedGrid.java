package dev.graze.grid.internal;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * Finds candidate pairs by sorting boxes into strips: the one kernel behind a world's step and {@code UniformGrid}. It
 * hands out exactly once each pair whose masks agree and whose gap is at most 2^-45 of its coordinates. It adds a few
 * others: the exact test is the caller's. The search pauses whenever the caller has enough, so a pile-up takes no
 * memory.
 */
public final class SortedGrid {
    /** Leaves the cell size to the grid. */
    public static final double NO_HINT = 0;
    /** All indices are below this. */
    public static final int INDEX_LIMIT = 1 << 26;

    private static final int COST_SAMPLES = 8;

    private final double cellSize;
    private final ParallelFor parallel;
    private final BoxGroup all = new BoxGroup();
    private final MaskGroups groups = new MaskGroups();
    private final Sample sample = new Sample();
    private final List<SubGrid> grids = new FastList<>(2);
    private final ParallelScan scan;
    private int gridCount;

    /** The search goes through each sub-grid with each earlier one, and then with itself. */
    private int later;

    private int earlier;
    private boolean isUnderWay;
    private boolean laterProbes;
    private int nextProbe;

    /** Makes a grid with a hint for its finest cells, or {@link #NO_HINT}. */
    public SortedGrid(double cellSize, ParallelFor parallel) {
        this.cellSize = cellSize;
        this.parallel = parallel;
        scan = new ParallelScan(parallel);
    }

    /**
     * Takes the boxes at the first {@code count} of some indices, and starts a search among them. The boxes are read in
     * place, and must not change while the grid is in use.
     *
     * @param filters their layers and masks, or null if all agree
     */
    public void build(BoxArray boxes, int[] indices, int count, @Nullable FilterArray filters) {
        gridCount = 0;
        later = 0;
        earlier = 0;
        isUnderWay = false;
        all.borrow(indices, count);
        if (filters == null) {
            split(boxes, all);
            return;
        }
        groups.split(all, filters);
        for (int g = 0; g < groups.count(); g++) split(boxes, groups.group(g));
    }

    /** Makes room for so many boxes of one size. */
    public void reserve(int boxes) {
        if (grids.isEmpty()) grids.add(new SubGrid(parallel));
        grids.get(0).reserveFor(boxes);
    }

    /**
     * Adds pairs of indices until a list has enough, and returns false if they run out first. It may overshoot by the
     * pairs of one box.
     */
    public boolean addPairs(PairList out, int enough) {
        while (later < gridCount) {
            SubGrid one = grids.get(later);
            SubGrid other = grids.get(earlier);
            if (one.agreesWith(other)
                    && (later == earlier ? addWithin(one, out, enough) : addAcross(one, other, out, enough))) {
                return true;
            }
            isUnderWay = false;
            if (earlier++ == later) {
                later++;
                earlier = 0;
            }
        }
        return false;
    }

    /** Adds the pairs of one more box, under an index, and returns how many entries it has looked at. */
    public long probe(int index, BoxArray boxes, int box, long layers, long mask, PairList out) {
        long work = 0;
        for (int i = 0; i < gridCount; i++) {
            if (grids.get(i).agreesWith(layers, mask)) {
                work += StripProbe.addPairs(grids.get(i), index, boxes, box, out);
            }
        }
        return work;
    }

    /** The loop ends, because each sub-grid takes at least the median box of what is left. */
    private void split(BoxArray boxes, BoxGroup group) {
        double hint = cellSize;
        for (BoxGroup rest = group; rest.size() > 0; hint = NO_HINT) {
            if (gridCount == grids.size()) grids.add(new SubGrid(parallel));
            sample.draw(boxes, rest);
            rest = grids.get(gridCount++).fill(boxes, rest, sample, hint);
        }
    }

    private boolean addWithin(SubGrid grid, PairList out, int enough) {
        if (!isUnderWay) scan.start(grid.sorted());
        isUnderWay = true;
        return scan.addPairs(out, enough);
    }

    /** One looks its boxes up in the other, whichever way round is cheaper. */
    private boolean addAcross(SubGrid one, SubGrid other, PairList out, int enough) {
        if (!isUnderWay) {
            laterProbes = cost(one, other) < cost(other, one);
            nextProbe = 0;
            isUnderWay = true;
        }
        SubGrid probing = laterProbes ? one : other;
        SubGrid target = laterProbes ? other : one;
        for (; nextProbe < probing.size(); nextProbe++) {
            if (out.size() >= enough) return true;
            int index = probing.boxAt(nextProbe);
            if (index >= 0) StripProbe.addPairs(target, index, probing.boxes(), index, out);
        }
        return false;
    }

    private static double cost(SubGrid probing, SubGrid target) {
        BoxArray boxes = probing.boxes();
        double sum = 0;
        int sampled = 0;
        for (int n = 0; n < probing.size() && sampled < COST_SAMPLES; n++) {
            int index = probing.boxAt(Sample.pick(n, probing.size()));
            if (index < 0) continue;
            sum += StripProbe.cost(
                    target, boxes.maxX(index) - boxes.minX(index), boxes.maxY(index) - boxes.minY(index));
            sampled++;
        }
        return probing.size() * sum / Math.max(1, sampled);
    }
}
