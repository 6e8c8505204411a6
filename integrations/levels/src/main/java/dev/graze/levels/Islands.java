package dev.graze.levels;

import dev.graze.levels.Budget.Limit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Covers some cells with a few rectangles, so that the space between far-apart tiles takes no memory. */
final class Islands {
    /** A rectangle of cells. */
    record Island(int firstColumn, int firstRow, int columns, int rows) {}

    /** Cells are noted in pages of 16 by 16. */
    private static final int PAGE_SHIFT = 4;

    /** A rectangle is kept whole while it has at most this many pages for each one in use. */
    private static final int MAX_SPARSENESS = 16;

    private final Budget budget;
    private final Map<Page, Integer> islandOfPage = new HashMap<>();
    private final List<Island> islands = new ArrayList<>();
    private final Extent cells = new Extent();

    private record Page(int x, int y) implements Comparable<Page> {
        @Override
        public int compareTo(Page other) {
            return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
        }
    }

    Islands(Budget budget) {
        this.budget = budget;
    }

    void add(int column, int row) {
        cells.add(column, row);
        if (islandOfPage.putIfAbsent(page(column, row), 0) == null) budget.spend(Limit.BLOCKS, 1);
    }

    /** Makes one rectangle from the origin if all cells are within the given counts, and else as many as it takes. */
    void layOut(int columns, int rows) {
        if (cells.minX >= 0 && cells.minY >= 0 && cells.maxX < columns && cells.maxY < rows) {
            islands.add(new Island(0, 0, columns, rows));
        } else {
            split(new ArrayList<>(islandOfPage.keySet()));
        }
    }

    List<Island> all() {
        return islands;
    }

    int indexAt(int column, int row) {
        return islands.size() == 1 ? 0 : islandOfPage.getOrDefault(page(column, row), 0);
    }

    /** Halves the longer side until each part is dense enough. */
    private void split(List<Page> pages) {
        Extent extent = new Extent();
        for (Page page : pages) extent.add(page.x, page.y);
        double across = extent.maxX - extent.minX + 1;
        double down = extent.maxY - extent.minY + 1;
        if (across * down <= (double) MAX_SPARSENESS * pages.size()) {
            for (Page page : pages) islandOfPage.put(page, islands.size());
            islands.add(new Island(
                    (int) extent.minX << PAGE_SHIFT,
                    (int) extent.minY << PAGE_SHIFT,
                    (int) across << PAGE_SHIFT,
                    (int) down << PAGE_SHIFT));
            return;
        }
        boolean alongX = across >= down;
        double middle = alongX ? extent.minX + across / 2 : extent.minY + down / 2;
        pages.sort(Comparator.comparingInt(page -> alongX ? page.x : page.y));
        int cut = 1;
        while ((alongX ? pages.get(cut).x : pages.get(cut).y) + 0.5 < middle) cut++;
        split(pages.subList(0, cut));
        split(pages.subList(cut, pages.size()));
    }

    private static Page page(int column, int row) {
        return new Page(column >> PAGE_SHIFT, row >> PAGE_SHIFT);
    }
}
