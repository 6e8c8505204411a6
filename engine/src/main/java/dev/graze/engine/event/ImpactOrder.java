package dev.graze.engine.event;

import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Manifolds;
import dev.graze.internal.Pool;

/** A frame's contacts that were made during a sweep, by time of impact. */
final class ImpactOrder {
    private final Pool<Entry> impacts = new Pool<>(Entry::new);

    void list(Frame<?> frame, ContactDiff diff) {
        impacts.truncate(0);
        if (!frame.manifolds().hasImpacts()) return;
        for (int index = 0, n = 0; index < frame.pairs().size(); index++) {
            boolean isNew = index == diff.begun(n);
            if (isNew) n++;
            if (frame.manifolds().timeOfImpact(index) == Manifolds.NO_IMPACT) continue;
            Entry impact = impacts.add();
            impact.index = index;
            impact.isNew = isNew;
            impact.time = frame.manifolds().timeOfImpact(index);
        }
        impacts.sort(0, impacts.size(), Entry::compare);
    }

    int size() {
        return impacts.size();
    }

    /** Returns the contact's index in the frame. */
    int get(int position) {
        return impacts.get(position).index;
    }

    /** Returns whether the last step did not have the contact. */
    boolean isNew(int position) {
        return impacts.get(position).isNew;
    }

    private static final class Entry {
        int index;
        boolean isNew;
        double time;

        static int compare(Entry one, Entry other) {
            return one.time != other.time
                    ? Double.compare(one.time, other.time)
                    : Integer.compare(one.index, other.index);
        }
    }
}
