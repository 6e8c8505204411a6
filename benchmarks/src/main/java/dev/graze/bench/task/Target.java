package dev.graze.bench.task;

import dev.graze.examples.scene.BoxArrays;
import java.util.List;
import java.util.stream.IntStream;

/** A box as a peer's index holds it, with the exact tests that the indexes leave to their user. */
record Target(int id, double minX, double minY, double maxX, double maxY) {
    static List<Target> of(BoxArrays boxes) {
        return IntStream.range(0, boxes.count)
                .mapToObj(i -> new Target(
                        i, boxes.x[i], boxes.y[i], boxes.x[i] + boxes.width[i], boxes.y[i] + boxes.height[i]))
                .toList();
    }

    boolean meets(double x, double y, double size) {
        return minX <= x + size && x <= maxX && minY <= y + size && y <= maxY;
    }

    /** The slab test, given the reciprocals of the path. */
    double hitTime(double x, double y, double perX, double perY) {
        double enter = Math.max(((perX > 0 ? minX : maxX) - x) * perX, ((perY > 0 ? minY : maxY) - y) * perY);
        double leave = Math.min(((perX > 0 ? maxX : minX) - x) * perX, ((perY > 0 ? maxY : minY) - y) * perY);
        return enter <= leave && enter <= 1 && leave > 0 ? Math.max(enter, 0) : Finder.MISS;
    }
}
