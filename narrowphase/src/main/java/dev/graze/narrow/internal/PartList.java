package dev.graze.narrow.internal;

import dev.graze.internal.Pool;

/** A few chosen parts. */
public final class PartList implements Parts {
    private final Pool<Part> parts = new Pool<>(Part::new);
    private final Box area = new Box();
    private int index;

    /** Makes an empty list. */
    public PartList() {}

    /** Removes all parts. */
    public void clear() {
        parts.truncate(0);
    }

    /** Adds a copy of a part. */
    public void add(Part part) {
        parts.add().set(part);
    }

    @Override
    public void open(Box newArea) {
        area.setAround(newArea, 0);
        index = -1;
    }

    @Override
    public boolean next() {
        do {
            index++;
        } while (index < parts.size() && !part().meets(area));
        return index < parts.size();
    }

    @Override
    public Part part() {
        return parts.get(index);
    }
}
