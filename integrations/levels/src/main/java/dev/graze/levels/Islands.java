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

    /** Cells are recorded in blocks of 16 by 16. */
    private static final int BLOCK_SHIFT = 4;

    /** A rectangle is kept whole while it has at most this many blocks for each one in use. */
    private static final int MAX_SPARSENESS = 16;

    private final Budget budget;
    private final Map<Block, Integer> islandOfBlock = new HashMap<>();
    private final List<Island> islands = new ArrayList<>();
    private final Extent cells = new Extent();

    private record Block(int x, int y) implements Comparable<Block> {
        @Override
        public int compareTo(Block other) {
            return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
        }
    }

    Islands(Budget budget) {
        this.budget = budget;
    }

    void add(int column, int row) {
        cells.add(column, row);
        if (islandOfBlock.putIfAbsent(block(column, row), 0) == null) budget.spend(Limit.BLOCKS, 1);
    }

    /** Makes one rectangle from the origin if all cells are within the given counts, and else as many as it takes. */
    void layOut(int columns, int rows) {
        if (cells.minX >= 0 && cells.minY >= 0 && cells.maxX < columns && cells.maxY < rows) {
            islands.add(new Island(0, 0, columns, rows));
        } else {
            split(new ArrayList<>(islandOfBlock.keySet()));
        }
    }

    List<Island> all() {
        return islands;
    }

    int indexAt(int column, int row) {
        return islands.size() == 1 ? 0 : islandOfBlock.getOrDefault(block(column, row), 0);
    }

    /** Halves the longer side until each part is dense enough. */
    private void split(List<Block> blocks) {
        Extent extent = new Extent();
        for (Block block : blocks) extent.add(block.x, block.y);
        double across = extent.maxX - extent.minX + 1;
        double down = extent.maxY - extent.minY + 1;
        if (across * down <= (double) MAX_SPARSENESS * blocks.size()) {
            for (Block block : blocks) islandOfBlock.put(block, islands.size());
            islands.add(new Island(
                    (int) extent.minX << BLOCK_SHIFT,
                    (int) extent.minY << BLOCK_SHIFT,
                    (int) across << BLOCK_SHIFT,
                    (int) down << BLOCK_SHIFT));
            return;
        }
        boolean alongX = across >= down;
        double middle = alongX ? extent.minX + across / 2 : extent.minY + down / 2;
        blocks.sort(Comparator.comparingInt(block -> alongX ? block.x : block.y));
        int cut = 1;
        while ((alongX ? blocks.get(cut).x : blocks.get(cut).y) + 0.5 < middle) cut++;
        split(blocks.subList(0, cut));
        split(blocks.subList(cut, blocks.size()));
    }

    private static Block block(int column, int row) {
        return new Block(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
    }
}
