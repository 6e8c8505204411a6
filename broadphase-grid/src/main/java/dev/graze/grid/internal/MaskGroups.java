package dev.graze.grid.internal;

import dev.graze.api.internal.FilterArray;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/**
 * Splits boxes so that those which ignore each other are never compared. Group 0 is general; within each further group
 * no two masks agree. A box that ignores its own kind joins the first such group that stays that way.
 */
final class MaskGroups {
    /** Each pair of groups costs a search, so the kinds that find no room go to the general group. */
    private static final int MAX_GROUPS = 9;

    private final List<BoxGroup> groups = FastList.newListWith(new BoxGroup());
    private int count;

    void split(BoxGroup all, FilterArray filters) {
        count = 1;
        BoxGroup group = groups.get(0);
        group.clear(0, 0);
        long layers = 0;
        long mask = 0;
        for (int position = 0; position < all.size(); position++) {
            int index = all.get(position);
            if (filters.layers(index) == 0 || filters.mask(index) == 0) continue;
            if (filters.layers(index) != layers || filters.mask(index) != mask) {
                layers = filters.layers(index);
                mask = filters.mask(index);
                group = groupFor(layers, mask);
                group.widen(layers, mask);
            }
            group.add(index);
        }
    }

    int count() {
        return count;
    }

    BoxGroup group(int number) {
        return groups.get(number);
    }

    private BoxGroup groupFor(long layers, long mask) {
        if ((layers & mask) != 0) return groups.get(0);
        for (int g = 1; g < count; g++) {
            BoxGroup group = groups.get(g);
            if (((group.layers() | layers) & (group.mask() | mask)) == 0) return group;
        }
        if (count == MAX_GROUPS) return groups.get(0);
        if (count == groups.size()) groups.add(new BoxGroup());
        BoxGroup group = groups.get(count++);
        group.clear(0, 0);
        return group;
    }
}
