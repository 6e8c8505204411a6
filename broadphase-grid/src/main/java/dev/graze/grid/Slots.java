package dev.graze.grid;

import java.util.Arrays;

/**
 * The exact boxes of a {@link GridIndex}, packed without gaps. A search reads them only where a mark leaves doubt. Each
 * slot has four numbers in {@code edges}, and in {@code places} its id, its level, its block and its mark's position.
 */
final class Slots {
    static final int NONE = -1;

    private static final int STRIDE = 4;
    private static final int LEVEL = 1;
    private static final int BLOCK = 2;
    private static final int POSITION = 3;

    private double[] edges = {};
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
        if (STRIDE * size == edges.length) {
            edges = Arrays.copyOf(edges, STRIDE * Math.max(8, 2 * size));
            places = Arrays.copyOf(places, edges.length);
        }
        places[STRIDE * size] = id;
        slotAfter[id] = size + 1;
        return size++;
    }

    /** Fills a slot with the last one. */
    void remove(int slot) {
        slotAfter[id(slot)] = 0;
        if (slot == --size) return;
        System.arraycopy(edges, STRIDE * size, edges, STRIDE * slot, STRIDE);
        System.arraycopy(places, STRIDE * size, places, STRIDE * slot, STRIDE);
        slotAfter[id(slot)] = slot + 1;
    }

    void clear() {
        while (size > 0) slotAfter[id(--size)] = 0;
    }

    void setEdges(int slot, double minX, double minY, double maxX, double maxY) {
        edges[STRIDE * slot] = minX;
        edges[STRIDE * slot + 1] = minY;
        edges[STRIDE * slot + 2] = maxX;
        edges[STRIDE * slot + 3] = maxY;
    }

    double minX(int slot) {
        return edges[STRIDE * slot];
    }

    double minY(int slot) {
        return edges[STRIDE * slot + 1];
    }

    double maxX(int slot) {
        return edges[STRIDE * slot + 2];
    }

    double maxY(int slot) {
        return edges[STRIDE * slot + 3];
    }

    boolean meets(int slot, double minX, double minY, double maxX, double maxY) {
        return minX(slot) <= maxX && minX <= maxX(slot) && minY(slot) <= maxY && minY <= maxY(slot);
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
