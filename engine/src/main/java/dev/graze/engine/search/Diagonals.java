package dev.graze.engine.search;

import dev.graze.api.Shape;
import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Population;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Sample;
import dev.graze.grid.internal.index.BoxIndex;
import dev.graze.internal.IdSet;
import dev.graze.internal.Room;
import dev.graze.narrow.internal.Box;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The statics that are long, thin and slanting. Their bounds are nearly empty, so they are indexed by slices a few
 * movers long, and left out of the other indexes. The slices of one static are chained through {@code next}, and so are
 * the unused slices.
 */
public final class Diagonals {
    /** Ends a chain of slices. */
    public static final int END = -1;

    private static final double SIZES_PER_SLICE = 3;
    /** Everything is sliced anew when the movers' size has changed by this factor. */
    private static final double TOLERATED_FACTOR = 4;

    private static final int SAMPLES = 16;
    /** The slices of one part are limited, and more so in a large level, which bounds their memory. */
    private static final int MOST_SLICES = 256;

    private static final int LEAST_LIMIT = 8;
    private static final int SLICES_IN_ALL = 1 << 20;

    private final Store<?> store;
    private final Placements at;
    private final Supplier<BoxIndex> newGrid;
    private final Box slice = new Box();
    private final BoxArray boxes = new BoxArray();
    private @Nullable Grids grids;
    private long[] bits = {};
    /** By id, as far as {@code bits} reaches: the first slice of a static that is sliced. */
    private int[] first = {};

    private int[] owners = {};
    private int[] next = {};
    private int free = END;
    private int limit;
    /** How many sliced statics are on each layer, and the layers that each had when it was sliced. */
    private final int[] layerCounts = new int[Long.SIZE];

    private long[] layersOf = {};
    private long layers;

    /** The length that slices are cut to. */
    private double length = Double.POSITIVE_INFINITY;

    private int moversAtReview = -1;
    private long changesSinceReview;
    /** Whether all statics must be looked at: the length has changed, or an update has run out of memory. */
    private boolean isInvalid;

    Diagonals(Store<?> store, Supplier<BoxIndex> newGrid) {
        this.store = store;
        this.newGrid = newGrid;
        at = store.placements();
    }

    /** Returns the number of slices. */
    public int sliceCount() {
        return grids == null ? 0 : grids.slices().size();
    }

    /** Returns the first slice of a static, or {@link #END} if it is not sliced. */
    public int firstSlice(int id) {
        return (bits(id >> IdSet.WORD_SHIFT) >>> id & 1) == 0 ? END : first[id];
    }

    /** Returns the slice after one, or {@link #END}. */
    public int nextSlice(int index) {
        return next[index];
    }

    /** Returns the bounds of the slices. */
    public BoxArray boxes() {
        return boxes;
    }

    /** Returns a word of the ids that are sliced. */
    long bits(int word) {
        return word < bits.length ? bits[word] : 0;
    }

    int owner(int index) {
        return owners[index];
    }

    boolean isReachedBy(long mask) {
        return sliceCount() > 0 && (mask == FilterArray.DEFAULT_MASK || (mask & layers) != 0);
    }

    /** Returns the grid of the sliced statics' ids, by their whole bounds. */
    BoxIndex boundsGrid() {
        return Require.present("grids", grids).bounds();
    }

    /** Returns the grid of the slices. */
    BoxIndex sliceGrid() {
        return Require.present("grids", grids).slices();
    }

    /** Follows some changes. Statics that it has to slice anew for other reasons are added to {@code reclassified}. */
    void update(IdSet moved, IdSet reclassified) {
        if (store.statics().count() == 0 && sliceCount() == 0 && !isInvalid) return;
        review(moved.size() + reclassified.size());
        if (isInvalid) restart(reclassified);
        isInvalid = true;
        reslice(moved, reclassified);
        reslice(reclassified, reclassified);
        isInvalid = false;
    }

    /**
     * Samples the movers' size now and then, at a constant cost per change. The statics stand in while there are none.
     */
    private void review(int changes) {
        int movers = store.movers().count();
        changesSinceReview += changes;
        if (changesSinceReview < 4L * store.idLimit() && movers <= 2 * moversAtReview) return;
        changesSinceReview = 0;
        moversAtReview = movers;
        Population sampled = movers > 0 ? store.movers() : store.statics();
        int exponents = 0;
        int count = 0;
        for (int n = 0; n < Math.min(SAMPLES, sampled.count()); n++) {
            int id = sampled.ids()[Sample.pick(n, sampled.count())];
            double size = Math.max(at.maxX(id) - at.minX(id), at.maxY(id) - at.minY(id));
            if (size <= at.margin(id)) continue;
            exponents += Math.getExponent(size);
            count++;
        }
        // Among points alone, the limit on the number of slices decides.
        double best = count == 0 ? 0 : Math.scalb(SIZES_PER_SLICE, Math.round((float) exponents / count));
        if (best == length || (best < TOLERATED_FACTOR * length && length < TOLERATED_FACTOR * best)) return;
        length = best;
        isInvalid = true;
    }

    private void restart(IdSet reclassified) {
        for (int word = 0; word < IdSet.wordsFor(store.idLimit()); word++) {
            reclassified.addWord(word, bits(word));
            for (long rest = store.statics().bits(word); rest != 0; rest &= rest - 1) {
                int id = IdSet.lowest(word, rest);
                if (Slicer.isWorthSlicing(at, id, length)) reclassified.add(id);
            }
        }
        Arrays.fill(bits, 0);
        Arrays.fill(layerCounts, 0);
        layers = 0;
        grids = null;
        free = END;
        limit = 0;
    }

    private void reslice(IdSet changed, IdSet reclassified) {
        for (int word = changed.firstWord(); word != IdSet.END; word = changed.nextWord(word)) {
            long wereSliced = bits(word);
            for (long rest = changed.bits(word) & wereSliced; rest != 0; rest &= rest - 1) {
                remove(IdSet.lowest(word, rest));
            }
            for (long rest = changed.bits(word) & store.statics().bits(word); rest != 0; rest &= rest - 1) {
                int id = IdSet.lowest(word, rest);
                if (Slicer.isWorthSlicing(at, id, length)) add(id);
            }
            // One that has just become a diagonal must leave the index of the other statics.
            reclassified.addWord(word, bits(word) & ~wereSliced);
        }
    }

    private void add(int id) {
        if (grids == null) grids = new Grids(newGrid.get(), newGrid.get());
        if (id >> IdSet.WORD_SHIFT >= bits.length) {
            first = Arrays.copyOf(first, Long.SIZE * IdSet.wordsFor(Room.around(id)));
            layersOf = Arrays.copyOf(layersOf, first.length);
            bits = Arrays.copyOf(bits, IdSet.wordsFor(first.length));
        }
        bits[id >> IdSet.WORD_SHIFT] |= 1L << id;
        layersOf[id] = store.filters().layers(id);
        countLayers(id, 1);
        ColliderIndex.enter(boundsGrid(), at, id);
        first[id] = END;
        Shape shape = at.shape(id);
        int most = Math.min(MOST_SLICES, SLICES_IN_ALL / store.statics().count() / shape.partCount());
        for (int i = 0; i < shape.partCount(); i++) {
            int count = Slicer.countFor(at, id, shape.part(i), length, Math.max(LEAST_LIMIT, most));
            for (int n = 0; n < count; n++) {
                Slicer.slice(at, id, shape.part(i), n, count, slice);
                addSlice(id);
            }
        }
    }

    private void addSlice(int id) {
        if (free == END && limit == next.length) {
            boxes.reserve(Room.around(limit));
            owners = Arrays.copyOf(owners, Room.around(limit));
            next = Arrays.copyOf(next, Room.around(limit));
        }
        int index = free == END ? limit++ : free;
        if (index == free) free = next[index];
        owners[index] = id;
        next[index] = first[id];
        first[id] = index;
        boxes.set(index, slice.minX, slice.minY, slice.maxX, slice.maxY);
        sliceGrid().set(index, slice.minX, slice.minY, slice.maxX, slice.maxY);
    }

    private void remove(int id) {
        bits[id >> IdSet.WORD_SHIFT] &= ~(1L << id);
        countLayers(id, -1);
        boundsGrid().remove(id);
        while (first[id] != END) {
            int index = first[id];
            sliceGrid().remove(index);
            first[id] = next[index];
            next[index] = free;
            free = index;
        }
    }

    private void countLayers(int id, int change) {
        for (long rest = layersOf[id]; rest != 0; rest &= rest - 1) {
            int layer = Long.numberOfTrailingZeros(rest);
            layerCounts[layer] += change;
            layers = layerCounts[layer] > 0 ? layers | 1L << layer : layers & ~(1L << layer);
        }
    }

    private record Grids(BoxIndex bounds, BoxIndex slices) {}
}
