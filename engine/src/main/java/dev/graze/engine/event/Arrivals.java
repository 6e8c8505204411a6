package dev.graze.engine.event;

import dev.graze.engine.contact.Frame;
import dev.graze.engine.store.Pool;

/** A frame's contacts that a swept collider made along its way, by time of impact. */
final class Arrivals {
    private final Pool<Arrival> arrivals = new Pool<>(Arrival::new);

    void list(Frame<?> frame) {
        arrivals.truncate(0);
        if (!frame.hasImpacts()) return;
        for (int index = 0; index < frame.pairs().size(); index++) {
            if (!frame.isImpact(index)) continue;
            Arrival arrival = arrivals.add();
            arrival.index = index;
            arrival.time = frame.timeOfImpact(index);
        }
        arrivals.sort(0, arrivals.size(), Arrival::compare);
    }

    int size() {
        return arrivals.size();
    }

    /** Returns the contact's index in the frame. */
    int get(int position) {
        return arrivals.get(position).index;
    }

    private static final class Arrival {
        int index;
        double time;

        static int compare(Arrival one, Arrival other) {
            return one.time != other.time
                    ? Double.compare(one.time, other.time)
                    : Integer.compare(one.index, other.index);
        }
    }
}
