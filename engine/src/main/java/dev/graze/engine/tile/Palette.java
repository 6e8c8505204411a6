package dev.graze.engine.tile;

import dev.graze.api.TileLayer.Kind;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.SideNumbers;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.jspecify.annotations.Nullable;

/** Numbers the distinct kinds of a layer from 1, and reuses the number of one that no cell has any more. */
final class Palette {
    static final int EMPTY = 0;

    private final List<@Nullable Kind> kinds = new FastList<>();
    private final IntArrayList uses = IntArrayList.newListWith(0);
    private final LongArrayList hashes = LongArrayList.newListWith(0);
    private final IntArrayList unused = new IntArrayList(0);
    private final ObjectIntHashMap<Kind> numbers = new ObjectIntHashMap<>();
    private final Overhang[] overhangs;

    /** How many of the kinds have a tag, and how many a one-way side. */
    private int tagged;

    private int oneWay;

    Palette(Overhang... overhangs) {
        this.overhangs = overhangs;
        kinds.add(null);
    }

    @Nullable
    Kind kind(int number) {
        return kinds.get(number);
    }

    long hash(int number) {
        return hashes.get(number);
    }

    boolean hasTags() {
        return tagged > 0;
    }

    boolean hasOneWaySides() {
        return oneWay > 0;
    }

    int acquire(Kind kind) {
        int number = numbers.getIfAbsent(kind, EMPTY);
        if (number == EMPTY) {
            number = freeNumber();
            kinds.set(number, kind);
            hashes.set(number, Hash.add(Hash.add(Hash.of(kind.shape()), kind.tag()), SideNumbers.of(kind.oneWay())));
            numbers.put(kind, number);
            count(kind, 1);
            for (Overhang overhang : overhangs) overhang.add(kind.shape());
        }
        uses.set(number, uses.get(number) + 1);
        return number;
    }

    void release(int number) {
        uses.set(number, uses.get(number) - 1);
        if (uses.get(number) > 0) return;
        Kind gone = Require.present("kind", kinds.set(number, null));
        numbers.remove(gone);
        count(gone, -1);
        for (Overhang overhang : overhangs) overhang.remove(gone.shape(), kinds);
        unused.add(number);
    }

    private void count(Kind kind, int change) {
        if (kind.tag() != 0) tagged += change;
        if (kind.oneWay() != null) oneWay += change;
    }

    private int freeNumber() {
        if (unused.notEmpty()) return unused.removeAtIndex(unused.size() - 1);
        kinds.add(null);
        uses.add(0);
        hashes.add(0);
        return kinds.size() - 1;
    }
}
