package dev.graze.levels;

import dev.graze.levels.Budget.Limit;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers the numbers of a layer, such as Tiled's global tile ids (gids), before their count is known. They are kept in
 * pages, so that a large layer is never copied to grow.
 */
public final class Gids {
    public static final long MAX = 0xFFFF_FFFFL;

    private static final int FIRST_PAGE = 16;
    private static final int LARGEST_PAGE = 1 << 16;
    private static final long NO_DIGITS = -1;

    private final List<int[]> pages = new ArrayList<>();
    private final Budget budget;
    private int[] page = {};
    private int inPage;
    private int size;
    /** The digits so far of a number in comma-separated text. */
    private long pending = NO_DIGITS;

    /** Makes an empty list that counts against a budget. */
    public Gids(Budget budget) {
        this.budget = budget;
    }

    /** Returns how many it has. */
    public int size() {
        return size;
    }

    /** Adds a number of 32 bits without a sign. */
    public void add(long gid) {
        if (gid < 0 || gid > MAX) {
            throw new Fault("a tile number must be from 0 to " + MAX + ", but is " + gid);
        }
        if (inPage == page.length) {
            Limit.CELLS.require(Limit.CELLS.most - budget.left(Limit.CELLS) + size + 1);
            page = new int[Math.max(FIRST_PAGE, Math.min(LARGEST_PAGE, size))];
            pages.add(page);
            inPage = 0;
        }
        page[inPage++] = (int) gid;
        size++;
    }

    /** Takes the next piece of comma-separated text. A number may be split between two pieces. */
    public void addCsv(char[] text, int start, int length) {
        for (int i = start; i < start + length; i++) {
            char next = text[i];
            if (next >= '0' && next <= '9') {
                pending = Math.max(pending, 0) * 10 + (next - '0');
                if (pending > MAX) add(pending);
            } else if (next == ',' || next <= ' ') {
                endNumber();
            } else {
                throw new Fault("csv tile data holds " + Names.quoted(String.valueOf(next)));
            }
        }
    }

    /** Ends the list, and spends its cells. */
    public void finish() {
        endNumber();
        budget.spend(Limit.CELLS, size);
    }

    /** Returns all the numbers, and lets go of the pages. */
    public int[] take() {
        int[] all = new int[size];
        int at = 0;
        for (int[] each : pages) {
            System.arraycopy(each, 0, all, at, Math.min(each.length, size - at));
            at += each.length;
        }
        pages.clear();
        return all;
    }

    private void endNumber() {
        if (pending != NO_DIGITS) add(pending);
        pending = NO_DIGITS;
    }
}
