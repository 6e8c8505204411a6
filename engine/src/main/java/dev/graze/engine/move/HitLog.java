package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import java.util.Comparator;

/** The hits of the move under way. Each crossed tile or collider is kept once, and each other once per time. */
public final class HitLog {
    /** One hit, with its time as a share of the whole move. */
    static final class Entry {
        final Impact impact = new Impact();
        Response response = Response.SLIDE;
    }

    private final YAxis axis;
    private final Pool<Entry> entries = new Pool<>(Entry::new);
    private final Comparator<Entry> pathOrder = HitLog::compare;

    /** The entries before this are from earlier stretches. */
    private int stretchStart;

    HitLog(YAxis axis) {
        this.axis = axis;
    }

    /** Returns the number of hits. */
    public int size() {
        return entries.size();
    }

    /** Forgets all but the first hits. */
    public void truncate(int size) {
        entries.truncate(size);
        stretchStart = size;
    }

    /** Forgets the hits after a time, and the walls and ceilings at it: the move goes another way from there. */
    public void dropAfter(double time) {
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            Impact impact = get(i).impact;
            boolean isPassed = get(i).response == Response.CROSS
                    || impact.startedInside
                    || Sides.ofNormal(impact.normalX, impact.normalY, axis) == Side.TOP;
            if (impact.time < time || (impact.time == time && isPassed)) entries.swap(kept++, i);
        }
        truncate(kept);
    }

    Entry get(int index) {
        return entries.get(index);
    }

    void startStretch() {
        stretchStart = size();
    }

    /** Returns an entry to fill, which {@link #settle} must follow. */
    Entry open(Response response) {
        Entry entry = entries.add();
        if (entry.response != response) entry.response = response;
        return entry;
    }

    /** Keeps the newest entry, unless it repeats another; then the better of the two stays. */
    void settle(double centreX, double centreY) {
        int last = size() - 1;
        Entry entry = get(last);
        int twin = entry.response == Response.CROSS ? earlierCrossing(entry, last) : simultaneousHit(entry, last);
        if (twin < 0) return;
        boolean mayReplace = entry.response != Response.CROSS || twin >= stretchStart;
        if (mayReplace && isBetter(entry.impact, get(twin).impact, centreX, centreY)) entries.swap(twin, last);
        entries.truncate(last);
    }

    void sort() {
        entries.sort(0, size(), pathOrder);
    }

    /**
     * Within a stretch the parts of one tile come together, so only the entry before and earlier stretches can match.
     */
    private int earlierCrossing(Entry entry, int last) {
        if (last > stretchStart && get(last - 1).impact.part.isSameTile(entry.impact.part)) return last - 1;
        for (int i = stretchStart - 1; i >= 0; i--) {
            if (get(i).impact.part.isSameTile(entry.impact.part)) return i;
        }
        return -1;
    }

    private int simultaneousHit(Entry entry, int last) {
        for (int i = last - 1; i >= 0; i--) {
            Impact other = get(i).impact;
            if (other.part.owner == entry.impact.part.owner && other.time == entry.impact.time) return i;
        }
        return -1;
    }

    private boolean isBetter(Impact one, Impact other, double centreX, double centreY) {
        if (one.time != other.time) return one.time < other.time;
        if (one.startedInside != other.startedInside) return one.startedInside;
        if (Sides.winsTie(one.normalX, one.normalY, other.normalX, other.normalY, axis)) return true;
        return !Sides.winsTie(other.normalX, other.normalY, one.normalX, one.normalY, axis)
                && one.part.isNearerThan(other.part, centreX, centreY);
    }

    private static int compare(Entry one, Entry other) {
        if (one.impact.time != other.impact.time) return Double.compare(one.impact.time, other.impact.time);
        Part a = one.impact.part;
        Part b = other.impact.part;
        if (a.owner != b.owner) return Integer.compare(a.owner, b.owner);
        return a.row != b.row ? Integer.compare(a.row, b.row) : Integer.compare(a.column, b.column);
    }
}
