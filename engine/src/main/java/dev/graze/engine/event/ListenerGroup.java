package dev.graze.engine.event;

import dev.graze.engine.contact.Frame;
import dev.graze.internal.PairList;
import java.util.List;
import org.eclipse.collections.api.list.primitive.LongList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 listeners in the order of adding, so that any set of them is one long. Finding those that hear a contact
 * then takes a few operations, however many do not.
 */
final class ListenerGroup<T extends @Nullable Object> {
    private final List<Subscriber<T>> members = new FastList<>(1);
    /** By layer: those that have it among their first layers, and then those that have it among their second. */
    private long[] byLayer = {};

    private long open;
    private long unlayered;
    private long wantingStays;

    /** Those that take part in the step under way. */
    long inThisStep;

    /** Those of them that also took part in the last step. */
    long inBothSteps;

    boolean isFull() {
        return members.size() == Long.SIZE;
    }

    int size() {
        return members.size();
    }

    Subscriber<T> get(int position) {
        return members.get(position);
    }

    long open() {
        return open;
    }

    long wantingStays() {
        return wantingStays;
    }

    void add(Subscriber<T> subscriber) {
        if (subscriber.isLayered && byLayer.length == 0) byLayer = new long[2 * Long.SIZE];
        long bit = 1L << members.size();
        members.add(subscriber);

        open |= bit;
        if (subscriber.wantsStays) wantingStays |= bit;
        if (!subscriber.isLayered) unlayered |= bit;
        for (long rest = subscriber.layersA; rest != 0; rest &= rest - 1) {
            byLayer[Long.numberOfTrailingZeros(rest)] |= bit;
        }
        for (long rest = subscriber.layersB; rest != 0; rest &= rest - 1) {
            byLayer[Long.SIZE + Long.numberOfTrailingZeros(rest)] |= bit;
        }
    }

    void close(int position) {
        open &= ~(1L << position);
    }

    /** Listeners below {@code lastSerialLimit} took part in the last step. The {@code adopters} count as such too. */
    void startStep(long lastSerialLimit, LongList adopters) {
        inThisStep = open;
        int count = members.size();
        while (count > 0 && members.get(count - 1).serial >= lastSerialLimit) count--;
        inBothSteps = count == Long.SIZE ? open : open & ((1L << count) - 1);
        for (int position = count; position < members.size(); position++) {
            if (adopters.binarySearch(members.get(position).serial) >= 0) inBothSteps |= open & 1L << position;
        }
    }

    /** Returns those whose layers match a contact of a frame, in either order. */
    long matching(Frame<T> frame, long key) {
        if (byLayer.length == 0) return unlayered;
        long low = frame.layers(PairList.low(key));
        long high = frame.layers(PairList.high(key));
        return unlayered | (on(low, 0) & on(high, Long.SIZE)) | (on(high, 0) & on(low, Long.SIZE));
    }

    private long on(long layers, int start) {
        long found = 0;
        for (long rest = layers; rest != 0; rest &= rest - 1) {
            found |= byLayer[start + Long.numberOfTrailingZeros(rest)];
        }
        return found;
    }
}
