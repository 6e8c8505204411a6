package dev.graze.grid.internal.index;

import dev.graze.api.internal.Tolerance;

/** Puts the boxes of a {@link BoxIndex} into blocks and takes them out, each in constant time on average. */
final class Cells {
    /** A box that finds so many in its block goes down a level, if it is small enough. */
    private static final int CROWDED = 32;

    private static final int LEAST_RUN_BITS = 2;

    /** Room kept per box, so that a scene which only moves has soon stopped allocating. */
    private static final int ROOM_PER_BOX = 4;

    final Slots slots = new Slots();
    final Blocks blocks = new Blocks();
    final Levels levels = new Levels();
    final RunPool runs = new RunPool();

    /** Gives a linked slot new edges, which the levels must cover. */
    void move(int slot, double minX, double minY, double maxX, double maxY) {
        int level = slots.level(slot);
        long x = levels.quanta(minX);
        long y = levels.quanta(minY);
        long width = levels.quanta(maxX) - x;
        long height = levels.quanta(maxY) - y;
        long crossed = (x ^ levels.quanta(slots.minX(slot))) | (y ^ levels.quanta(slots.minY(slot)));
        slots.setEdges(slot, minX, minY, maxX, maxY);
        if (Levels.block(crossed, level) == 0 && Levels.lowestFor(Math.max(width, height)) <= level) {
            pack(slot, x, y, width, height);
        } else {
            unlink(slot);
            link(slot);
        }
    }

    void add(int slot) {
        runs.reserve(ROOM_PER_BOX * slots.size());
        blocks.reserve(slots.size() / 2);
        link(slot);
    }

    void remove(int slot) {
        unlink(slot);
        slots.remove(slot);
    }

    /** Links all boxes anew, with home blocks of a size. */
    void rebuild(double blockSize) {
        double magnitude = 0;
        for (int slot = 0; slot < slots.size(); slot++) {
            magnitude = Math.max(
                    magnitude,
                    Tolerance.magnitude(slots.minX(slot), slots.minY(slot), slots.maxX(slot), slots.maxY(slot)));
        }
        levels.reset(blockSize, magnitude);
        blocks.clear(levels.home());
        runs.clear();
        for (int slot = 0; slot < slots.size(); slot++) link(slot);
    }

    private void link(int slot) {
        long x = levels.quanta(slots.minX(slot));
        long y = levels.quanta(slots.minY(slot));
        long width = levels.quanta(slots.maxX(slot)) - x;
        long height = levels.quanta(slots.maxY(slot)) - y;
        int lowest = Levels.lowestFor(Math.max(width, height));
        int level = Math.max(lowest, levels.home());
        int block = blocks.obtain(level, Levels.block(x, level), Levels.block(y, level));
        while (level > lowest && blocks.count(block) >= CROWDED) {
            level--;
            block = blocks.obtain(level, Levels.block(x, level), Levels.block(y, level));
        }
        int count = blocks.count(block);
        if (count == 0) {
            blocks.setRun(block, runs.allocate(LEAST_RUN_BITS), LEAST_RUN_BITS);
        } else if (count == 1 << blocks.runBits(block)) {
            relocate(block, blocks.runBits(block) + 1);
        }
        blocks.setCount(block, count + 1);
        slots.setBlock(slot, level, block);
        slots.setPosition(slot, blocks.start(block) + count);
        levels.enter(level);
        pack(slot, x, y, width, height);
    }

    private void pack(int slot, long x, long y, long width, long height) {
        int level = slots.level(slot);
        long blockX = Levels.block(x, level);
        long blockY = Levels.block(y, level);
        long packed = PackedBoxes.of(
                slots.id(slot),
                Levels.step(x, level, blockX),
                Levels.step(y, level, blockY),
                Levels.step(x + width, level, blockX),
                Levels.step(y + height, level, blockY));
        runs.set(slots.position(slot), packed);
        levels.widen(level, width, height);
    }

    private void unlink(int slot) {
        int block = slots.block(slot);
        int count = blocks.count(block) - 1;
        int bits = blocks.runBits(block);
        put(slots.position(slot), runs.get(blocks.start(block) + count));
        if (count == 0) runs.free(blocks.start(block), bits);
        blocks.setCount(block, count);
        if (count > 0 && bits > LEAST_RUN_BITS && count <= 1 << (bits - 3)) relocate(block, bits - 1);
        levels.leave(slots.level(slot));
    }

    private void relocate(int block, int bits) {
        int start = runs.allocate(bits);
        for (int i = 0; i < blocks.count(block); i++) put(start + i, runs.get(blocks.start(block) + i));
        runs.free(blocks.start(block), blocks.runBits(block));
        blocks.setRun(block, start, bits);
    }

    private void put(int position, long packed) {
        runs.set(position, packed);
        slots.setPosition(slots.slotOf(PackedBoxes.id(packed)), position);
    }
}
