package dev.graze.grid.internal;

import dev.graze.internal.PairList;

/**
 * The pairs within one {@link SubGrid}. Each entry meets those after it in its strip, up to the column of its right
 * edge: its <em>run</em>.
 *
 * <p>A loop over each run would miss a branch per entry, which costs more than all the tests. So a block of entries
 * goes in rounds. In each, every entry tests its next three, and those whose run goes on are listed for the next round.
 */
final class StripScan {
    static final int BLOCK = 256;

    private static final int AT_A_TIME = Strips.LOOKAHEAD;
    /** A hit is an entry's position, shifted by this, plus which of its three it may meet. */
    private static final int HIT_SHIFT = 2;

    private final int[] unfinished = new int[BLOCK];
    private final int[] hits = new int[AT_A_TIME * BLOCK];
    private int unfinishedCount;
    /** How far ahead of each entry the round's three start. */
    private int distance;

    private int nextBlock;
    private int end;

    /** Starts on the pairs whose first entry is in a range. */
    void start(int from, int to) {
        nextBlock = from;
        end = to;
        unfinishedCount = 0;
    }

    /** Adds pairs until a list has enough, and returns false if they run out first. It leaves out runs that wrap. */
    boolean addPairs(Strips strips, PairList out, int enough) {
        while (out.size() < enough) {
            int hitCount;
            if (unfinishedCount > 0) {
                distance += AT_A_TIME;
                hitCount = laterRound(strips);
            } else if (nextBlock < end) {
                distance = 1;
                hitCount = firstRound(strips, nextBlock, Math.min(end, nextBlock + BLOCK));
                nextBlock += BLOCK;
            } else {
                return false;
            }
            addOwned(strips, hitCount, out);
        }
        return true;
    }

    private int firstRound(Strips strips, int from, int to) {
        int hitCount = 0;
        int kept = 0;
        for (int p = from; p < to; p++) {
            hitCount = testThree(strips, p, p + 1, hitCount);
            unfinished[kept] = p;
            kept += (p + 1 + AT_A_TIME - strips.runEnd(p)) >>> 31;
        }
        unfinishedCount = kept;
        return hitCount;
    }

    private int laterRound(Strips strips) {
        int hitCount = 0;
        int kept = 0;
        for (int i = 0, count = unfinishedCount, ahead = distance; i < count; i++) {
            int p = unfinished[i];
            hitCount = testThree(strips, p, p + ahead, hitCount);
            unfinished[kept] = p;
            kept += (p + ahead + AT_A_TIME - strips.runEnd(p)) >>> 31;
        }
        unfinishedCount = kept;
        return hitCount;
    }

    /** Writes each hit whether it is one or not, and counts only those that are. */
    private int testThree(Strips strips, int p, int q, int hitsSoFar) {
        long turned = Entries.turned(strips.lanesAt(p));
        int hit = p << HIT_SHIFT;
        int count = hitsSoFar;
        hits[count] = hit;
        count += Entries.mayMeet(turned, strips.lanesAt(q));
        hits[count] = hit + 1;
        count += Entries.mayMeet(turned, strips.lanesAt(q + 1));
        hits[count] = hit + 2;
        return count + Entries.mayMeet(turned, strips.lanesAt(q + 2));
    }

    /** Leaves out the hits past the end of a run, and those that another strip reports. */
    private void addOwned(Strips strips, int hitCount, PairList out) {
        int size = out.size();
        long[] keys = out.reserve(size + hitCount);
        for (int i = 0, ahead = distance; i < hitCount; i++) {
            int p = hits[i] >>> HIT_SHIFT;
            int q = p + ahead + (hits[i] & ((1 << HIT_SHIFT) - 1));
            long label = strips.labelAt(p);
            long other = strips.labelAt(q);
            keys[size] = Entries.pair(label, other);
            size += Entries.ownsPair(label, other) & ((q - strips.runEnd(p)) >>> 31);
        }
        out.setSize(size);
    }
}
