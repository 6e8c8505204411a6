package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.Hash;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.jspecify.annotations.Nullable;

/** Numbers the distinct shapes of a layer from 1, and reuses the number of one that no cell has any more. */
final class Palette {
    static final int EMPTY = 0;

    private final List<@Nullable Shape> shapes = new FastList<>();
    private final IntArrayList uses = IntArrayList.newListWith(0);
    private final LongArrayList hashes = LongArrayList.newListWith(0);
    private final IntArrayList unused = new IntArrayList(0);
    private final ObjectIntHashMap<Shape> numbers = new ObjectIntHashMap<>();

    private final Overhang[] overhangs;

    Palette(Overhang... overhangs) {
        this.overhangs = overhangs;
        shapes.add(null);
    }

    @Nullable
    Shape shape(int number) {
        return shapes.get(number);
    }

    long hash(int number) {
        return hashes.get(number);
    }

    int acquire(Shape shape) {
        int number = numbers.getIfAbsent(shape, EMPTY);
        if (number == EMPTY) {
            number = freeNumber();
            shapes.set(number, shape);
            hashes.set(number, Hash.of(shape));
            numbers.put(shape, number);
            for (Overhang overhang : overhangs) overhang.add(shape);
        }
        uses.set(number, uses.get(number) + 1);
        return number;
    }

    void release(int number) {
        uses.set(number, uses.get(number) - 1);
        if (uses.get(number) > 0) return;
        Shape gone = Require.present("shape", shapes.set(number, null));
        numbers.remove(gone);
        for (Overhang overhang : overhangs) overhang.remove(gone, shapes);
        unused.add(number);
    }

    private int freeNumber() {
        if (unused.notEmpty()) return unused.removeAtIndex(unused.size() - 1);
        shapes.add(null);
        uses.add(0);
        hashes.add(0);
        return shapes.size() - 1;
    }
}
