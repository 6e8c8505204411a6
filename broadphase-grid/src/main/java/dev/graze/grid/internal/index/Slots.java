package dev.graze.grid.internal.index;

import dev.graze.api.internal.BoxArray;
import java.util.Arrays;

/**
 * The exact boxes of a {@link BoxIndex}, packed without gaps. A search reads them only where rounding leaves doubt.
 * Each slot has a box, and in {@code places} its id, its level, its block and its position in the runs.
 */
final class Slots {
    static final int NONE = -1;

    private static final int STRIDE = 4;
    private static final int LEVEL = 1;
    private static final int BLOCK = 2;
    private static final int POSITION = 3;

    private final BoxArray boxes = new BoxArray();
    private int[] places = {};

    /** By id: its slot plus one, so that a fresh array means none. */
    private int[] slotAfter = {};

    private int size;

    int size() {
        return size;
    }

    int slotOf(int id) {
        return id >= 0 && id < slotAfter.length ? slotAfter[id] - 1 : NONE;
    }

    int add(int id) {
        if (id >= slotAfter.length) slotAfter = Arrays.copyOf(slotAfter, Math.max(id + 1, 2 * slotAfter.length));
        if (STRIDE * size == places.length) {
            boxes.reserve(Math.max(8, 2 * size));
            places = Arrays.copyOf(places, STRIDE * boxes.capacity());
        }
        places[STRIDE * size] = id;
        slotAfter[id] = size + 1;
        return size++;
    }

    /** Fills a slot with the last one. */
    void remove(int slot) {
        slotAfter[id(slot)] = 0;
        if (slot == --size) return;
        boxes.set(slot, boxes, size);
        System.arraycopy(places, STRIDE * size, places, STRIDE * slot, STRIDE);
        slotAfter[id(slot)] = slot + 1;
    }

    void clear() {
        while (size > 0) slotAfter[id(--size)] = 0;
    }

    void setEdges(int slot, double minX, double minY, double maxX, double maxY) {
        boxes.set(slot, minX, minY, maxX, maxY);
    }

    double minX(int slot) {
        return boxes.minX(slot);
    }

    double minY(int slot) {
        return boxes.minY(slot);
    }

    double maxX(int slot) {
        return boxes.maxX(slot);
    }

    double maxY(int slot) {
        return boxes.maxY(slot);
    }

    boolean meets(int slot, double minX, double minY, double maxX, double maxY) {
        return boxes.meets(slot, minX, minY, maxX, maxY);
    }

    int id(int slot) {
        return places[STRIDE * slot];
    }

    int level(int slot) {
        return places[STRIDE * slot + LEVEL];
    }

    int block(int slot) {
        return places[STRIDE * slot + BLOCK];
    }

    int position(int slot) {
        return places[STRIDE * slot + POSITION];
    }

    void setBlock(int slot, int level, int block) {
        places[STRIDE * slot + LEVEL] = level;
        places[STRIDE * slot + BLOCK] = block;
    }

    void setPosition(int slot, int position) {
        places[STRIDE * slot + POSITION] = position;
    }
}
