package dev.graze.narrow.internal;

import dev.graze.internal.Pool;

/** What is left of a {@link Stretch} once others have been taken out of it, in no set order. Mutable. */
final class Stretches {
    private final Pool<Stretch> pieces = new Pool<>(Stretch::new);
    private double leastLength;

    /** Starts with one piece. From now on, pieces no longer than a length are dropped as rounding. */
    void reset(double from, double to, double newLeastLength) {
        leastLength = newLeastLength;
        pieces.truncate(0);
        add(from, to);
    }

    void subtract(Stretch taken) {
        for (int i = pieces.size() - 1; i >= 0; i--) {
            double from = get(i).from;
            double to = get(i).to;
            if (taken.to <= from || taken.from >= to) continue;
            pieces.swap(i, pieces.size() - 1);
            pieces.truncate(pieces.size() - 1);
            add(from, taken.from);
            add(taken.to, to);
        }
    }

    int size() {
        return pieces.size();
    }

    Stretch get(int index) {
        return pieces.get(index);
    }

    private void add(double from, double to) {
        if (to - from <= leastLength) return;
        Stretch piece = pieces.add();
        piece.from = from;
        piece.to = to;
    }
}
