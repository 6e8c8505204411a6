package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.Touch;
import java.util.Comparator;

/**
 * The hits of the move under way, with their times as shares of the whole move. Each crossed tile or collider is kept
 * once, and each other once per time.
 */
public final class HitLog {
    private final YAxis axis;
    private final Pool<Touch> entries = new Pool<>(Touch::new);
    private final Comparator<Touch> pathOrder = HitLog::compare;

    /** The entries before this are from earlier stretches. */
    private int stretchStart;

    /** No entry has a higher id. Hits mostly come by id, so this spares a pile the search for twins. */
    private int highestOwner;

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
        if (size == 0) highestOwner = -1;
    }

    /** Forgets the hits after a time, and the walls and ceilings at it: the move goes another way from there. */
    public void dropAfter(double time, double upX, double upY) {
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            Touch hit = get(i);
            double across = hit.normalX * upY - hit.normalY * upX;
            boolean isPassed = hit.response == Response.CROSS
                    || hit.startedInside
                    || Sides.ofNormal(across, hit.normalX * upX + hit.normalY * upY, YAxis.UP) == Side.TOP;
            if (hit.time < time || (hit.time == time && isPassed)) entries.swap(kept++, i);
        }
        truncate(kept);
    }

    /** Adds a hit from an earlier try at the same move, unless this one has it too. */
    public void addEarlier(Touch hit) {
        if (simultaneousHit(hit, size()) < 0) entries.add().set(hit);
    }

    /** Returns one of the hits. */
    public Touch get(int index) {
        return entries.get(index);
    }

    void startStretch() {
        stretchStart = size();
    }

    /**
     * Adds an encounter whose position is filled in, unless it repeats a hit; then the better of the two stays. It
     * takes where the mover's centre is then.
     */
    void add(Encounter encounter, double time, double centreX, double centreY) {
        int last = size();
        Touch hit = entries.add();
        hit.set(encounter);
        hit.time = time;
        hit.centreX = centreX;
        hit.centreY = centreY;
        if (hit.owner > highestOwner) {
            highestOwner = hit.owner;
            return;
        }
        int twin = hit.response == Response.CROSS ? earlierCrossing(hit, last) : simultaneousHit(hit, last);
        if (twin < 0) return;
        boolean mayReplace = hit.response != Response.CROSS || twin >= stretchStart;
        if (mayReplace && isBetter(hit, get(twin))) entries.swap(twin, last);
        entries.truncate(last);
    }

    void sort() {
        entries.sort(0, size(), pathOrder);
    }

    /**
     * Within a stretch the parts of one tile come together, so only the entry before and earlier stretches can match.
     */
    private int earlierCrossing(Touch hit, int last) {
        if (last > stretchStart && get(last - 1).isSameTile(hit)) return last - 1;
        for (int i = stretchStart - 1; i >= 0; i--) {
            if (get(i).isSameTile(hit)) return i;
        }
        return -1;
    }

    private int simultaneousHit(Touch hit, int last) {
        for (int i = last - 1; i >= 0; i--) {
            if (get(i).owner == hit.owner && get(i).time == hit.time) return i;
        }
        return -1;
    }

    private boolean isBetter(Touch one, Touch other) {
        if (one.time != other.time) return one.time < other.time;
        if (one.startedInside != other.startedInside) return one.startedInside;
        if (Sides.winsTie(one.normalX, one.normalY, other.normalX, other.normalY, axis)) return true;
        return !Sides.winsTie(other.normalX, other.normalY, one.normalX, one.normalY, axis)
                && one.isNearerThan(other, one.centreX, one.centreY);
    }

    private static int compare(Touch one, Touch other) {
        if (one.time != other.time) return Double.compare(one.time, other.time);
        if (one.owner != other.owner) return Integer.compare(one.owner, other.owner);
        return one.row != other.row ? Integer.compare(one.row, other.row) : Integer.compare(one.column, other.column);
    }
}
