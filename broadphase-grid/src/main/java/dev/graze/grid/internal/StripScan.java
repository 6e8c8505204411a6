package dev.graze.grid.internal;

/**
 * The pairs within one band. Each entry meets those after it in its strip, up to the column of its right edge. It tests
 * them three at a time, because testing past a run's end is cheaper than a branch that misses.
 */
final class StripScan {
    private static final int BATCH = 256;
    private static final int AT_A_TIME = Strips.LOOKAHEAD;
    private static final int ROOM = Hits.CAPACITY - AT_A_TIME;

    private final Hits hits;
    private final int[] busy = new int[BATCH];
    private final long[] found = new long[ROOM + AT_A_TIME];
    private int foundCount;

    StripScan(Hits hits) {
        this.hits = hits;
    }

    /** Finds the pairs whose first entry is in a range, but for those that wrap. */
    void findPairs(Strips strips, int start, int end) {
        boolean crowded = false;
        for (int from = start; from < end && hits.isWanted(); from += BATCH) {
            int to = Math.min(end, from + BATCH);
            // In a crowd nearly all are busy, and finding that out first would be wasted.
            crowded = scanRuns(strips, crowded ? listAll(from, to) : listBusy(strips, from, to));
        }
    }

    private int listAll(int from, int to) {
        for (int i = 0; i < to - from; i++) busy[i] = from + i;
        return to - from;
    }

    /** Lists the entries that may meet one of their next three, or have a longer run. It has no branch. */
    private int listBusy(Strips strips, int from, int to) {
        Entries entries = strips.entries();
        int count = 0;
        for (int p = from; p < to; p++) {
            long mine = Entries.turned(entries.lanesAt(p));
            long negativeIfBusy = Entries.negativeIfMayMeet(mine, entries.lanesAt(p + 1))
                    | Entries.negativeIfMayMeet(mine, entries.lanesAt(p + 2))
                    | Entries.negativeIfMayMeet(mine, entries.lanesAt(p + 3))
                    | (p + AT_A_TIME + 1 - strips.runEnd(p));
            busy[count] = p;
            count += (int) (negativeIfBusy >>> 63);
        }
        return count;
    }

    /** Returns whether it found more hits than a batch has entries. */
    private boolean scanRuns(Strips strips, int busyCount) {
        int total = 0;
        for (int next = 0; next < busyCount && hits.isWanted(); ) {
            next = scanShortRuns(strips, next, busyCount);
            total += foundCount;
            hits.offerAll(found, foundCount, strips.entries());
            if (next < busyCount && !isShort(strips, busy[next])) scanLongRun(strips, busy[next++]);
        }
        return total > BATCH;
    }

    /** Goes on until a run might overflow {@code found}, and returns where it stopped. It calls nothing. */
    private int scanShortRuns(Strips strips, int from, int busyCount) {
        Entries entries = strips.entries();
        long[] positions = found;
        int count = 0;
        int i = from;
        for (; i < busyCount; i++) {
            int p = busy[i];
            int end = strips.runEnd(p);
            if (count + end - p > ROOM) break;
            long mine = Entries.turned(entries.lanesAt(p));
            long pair = (long) p << 32 | (p + 1);
            do {
                int q = (int) pair;
                positions[count] = pair;
                count += Entries.mayMeet(mine, entries.lanesAt(q));
                positions[count] = pair + 1;
                count += Entries.mayMeet(mine, entries.lanesAt(q + 1));
                positions[count] = pair + 2;
                count += Entries.mayMeet(mine, entries.lanesAt(q + 2));
                pair += AT_A_TIME;
            } while ((int) pair < end);
        }
        foundCount = count;
        return i;
    }

    private static boolean isShort(Strips strips, int entry) {
        return strips.runEnd(entry) - entry <= ROOM;
    }

    private void scanLongRun(Strips strips, int p) {
        Entries entries = strips.entries();
        int end = Math.min(scanEnd(strips, p), entries.size());
        hits.offerThoseThatMayMeet(Entries.turned(entries.lanesAt(p)), entries.labelAt(p), entries, p + 1, end);
    }

    /** A run that passes the end of the table goes on at its start. */
    void findWrappedPairs(Strips strips) {
        Entries entries = strips.entries();
        for (int p = strips.firstThatMayWrap(); p < entries.size() && hits.isWanted(); p++) {
            int lastKey = Entries.lastKey(entries.labelAt(p)) - strips.tableSize();
            if (lastKey < 0) continue;
            long mine = Entries.turned(entries.lanesAt(p));
            for (int q = 0, end = strips.end(lastKey); q < end; q++) {
                if (Entries.mayMeet(mine, entries.lanesAt(q)) == 1 && p >= scanEnd(strips, q)) {
                    hits.offer(entries.labelAt(p), entries.labelAt(q));
                }
            }
        }
    }

    /** Returns where an entry's own scan ended, which may be a little past its run. */
    private static int scanEnd(Strips strips, int entry) {
        int rounds = Math.max(1, (strips.runEnd(entry) - entry - 1 + AT_A_TIME - 1) / AT_A_TIME);
        return entry + 1 + rounds * AT_A_TIME;
    }
}
