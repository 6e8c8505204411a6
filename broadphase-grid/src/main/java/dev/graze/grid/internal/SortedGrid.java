package dev.graze.grid.internal;

import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/**
 * Finds candidate pairs by sorting boxes into strips. It reports exactly once each pair whose masks agree and whose gap
 * is at most 2^-45 of its coordinates. It adds a few others: the exact test is the caller's.
 */
public final class SortedGrid {
    /** Leaves the cell size to the grid. */
    public static final double NO_HINT = 0;

    private final double cellSize;
    private final MaskGroups groups = new MaskGroups();
    private final Sample sample = new Sample();
    private final List<Band> bands = new FastList<>(2);
    private final Batch batch = new Batch();
    private final Hits hits;
    private final SharedScan scan;
    private final StripProbe probe;
    private int bandCount;
    private int prober;
    private long proberLayers;
    private long proberMask;

    /** Makes a grid with a hint for its finest cells, or {@link #NO_HINT}. */
    public SortedGrid(double cellSize, Crew crew, BatchSink out) {
        this.cellSize = cellSize;
        hits = new Hits(out);
        scan = new SharedScan(crew, hits);
        probe = new StripProbe(hits);
    }

    /** Reports the candidates among some boxes, until the sink wants no more. */
    public void search(BoxTable boxes) {
        fillBands(boxes);
        hits.start();
        for (int i = 0; i < bandCount && hits.isWanted(); i++) {
            Band band = bands.get(i);
            if (band.agreesWith(band)) scan.findPairs(band.sorted());
            for (int j = 0; j < i; j++) {
                if (band.agreesWith(bands.get(j))) searchAcross(band, bands.get(j), boxes);
            }
        }
        hits.flush();
    }

    /** Makes room for so many boxes of one size. */
    public void reserve(int boxes) {
        if (bands.isEmpty()) bands.add(new Band());
        bands.get(0).reserveFor(boxes);
    }

    /** Starts a series of probes among the boxes of the last search, as they were then. */
    public void startProbes() {
        hits.start();
    }

    /** Sets the index, the layers and the mask of the next probe. */
    public void aim(int index, long layers, long mask) {
        prober = index;
        proberLayers = layers;
        proberMask = mask;
    }

    /** Reports the candidates of one more box, some maybe twice, and returns how many entries it looked at. */
    public long probe(double minX, double minY, double maxX, double maxY) {
        long work = 0;
        for (int i = 0; i < bandCount && hits.isWanted(); i++) {
            Band band = bands.get(i);
            if (band.agreesWith(proberLayers, proberMask)) {
                work += probe.findPairs(band, prober, minX, minY, maxX, maxY);
            }
        }
        return work;
    }

    /** Hands the sink what the probes have left. */
    public void finishProbes() {
        hits.flush();
    }

    private void fillBands(BoxTable boxes) {
        bandCount = 0;
        if (!boxes.hasFilters()) {
            fillBands(boxes, boxes.all());
            return;
        }
        groups.split(boxes);
        for (int g = 0; g < groups.count(); g++) fillBands(boxes, groups.group(g));
    }

    /** Each band takes at least the median box of what is left. */
    private void fillBands(BoxTable boxes, Members group) {
        double hint = cellSize;
        for (Members rest = group; rest.size() > 0; hint = NO_HINT) {
            if (bandCount == bands.size()) bands.add(new Band());
            sample.draw(boxes, rest);
            rest = bands.get(bandCount++).fill(boxes, rest, sample, hint, batch);
        }
    }

    /** The finer band looks its boxes up in the coarser, where each of them is small, unless the reverse is cheaper. */
    private void searchAcross(Band one, Band other, BoxTable boxes) {
        boolean oneIsFiner = one.layout().scale() > other.layout().scale();
        Band finer = oneIsFiner ? one : other;
        Band coarser = oneIsFiner ? other : one;
        if (probe.areFewAndFit(coarser, finer, boxes)) {
            probe.findPairs(coarser, finer, boxes);
        } else {
            probe.findPairs(finer, coarser, boxes);
        }
    }
}
