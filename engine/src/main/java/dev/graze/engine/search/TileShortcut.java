package dev.graze.engine.search;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Population;
import dev.graze.engine.store.Store;
import dev.graze.internal.Sorting;
import org.eclipse.collections.api.list.primitive.IntList;

/** Lists a world's few tile layers, so that a search whose mask reaches nothing else needs no index. For one thread. */
public final class TileShortcut {
    /** With more tile layers than this, the index finds the near ones faster. */
    private static final int MOST_LAYERS = 8;

    private final Space<?> space;
    private final Changes changes;
    private final int[] ids = new int[MOST_LAYERS];
    private int count;

    /** The layer bits of all other colliders. */
    private long others;

    private long seenVersion = -1;

    /** Makes the list of a space. */
    public TileShortcut(Space<?> space) {
        this.space = space;
        changes = space.store().changes();
    }

    /** Returns whether a mask reaches nothing but the listed tile layers. */
    public boolean serves(long mask) {
        if (seenVersion != changes.classificationVersion()) update();
        return (others & mask) == 0;
    }

    /** Returns the number of enabled tile layers in the list. */
    public int count() {
        return count;
    }

    /** Returns the id at a position of the list, lowest first. */
    public int id(int position) {
        return ids[position];
    }

    private void update() {
        Store<?> store = space.store();
        IntList layers = space.tileLayers().ids();
        count = 0;
        for (int i = 0; i < layers.size() && layers.size() <= MOST_LAYERS; i++) {
            if (store.isEnabled(layers.get(i))) ids[count++] = layers.get(i);
        }
        Sorting.sort(ids, count);
        Population statics = store.statics();
        others = space.indexes().moverLayers();
        for (long rest = statics.layers(); rest != 0; rest &= rest - 1) {
            long bit = Long.lowestOneBit(rest);
            int listed = 0;
            for (int i = 0; i < count; i++) listed += store.filters().isOn(ids[i], bit) ? 1 : 0;
            if (listed < statics.count(Long.numberOfTrailingZeros(bit))) others |= bit;
        }
        seenVersion = changes.classificationVersion();
    }
}
