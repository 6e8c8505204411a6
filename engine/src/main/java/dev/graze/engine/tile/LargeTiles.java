package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.grid.internal.index.BoxIndex;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/**
 * The tiles of a layer that reach more than a cell beyond their own, indexed by their bounds. Each has a slot in the
 * index, and {@code cells} holds each slot's cell.
 */
final class LargeTiles {
    final BoxIndex index = new BoxIndex(SortedGrid.NO_HINT);

    private final IntArrayList cells = new IntArrayList(0);
    private final IntArrayList freeSlots = new IntArrayList(0);
    private final IntIntHashMap slots = new IntIntHashMap();

    /** Takes the minimum corner of the cell. */
    void add(int cell, Shape shape, double x, double y) {
        if (freeSlots.isEmpty()) {
            freeSlots.add(cells.size());
            cells.add(cell);
        }
        int slot = freeSlots.removeAtIndex(freeSlots.size() - 1);
        cells.set(slot, cell);
        slots.put(cell, slot);
        index.set(slot, x + shape.minX(), y + shape.minY(), x + shape.maxX(), y + shape.maxY());
    }

    void remove(int cell) {
        int slot = slots.removeKeyIfAbsent(cell, -1);
        index.remove(slot);
        freeSlots.add(slot);
    }

    int cell(int slot) {
        return cells.get(slot);
    }
}
