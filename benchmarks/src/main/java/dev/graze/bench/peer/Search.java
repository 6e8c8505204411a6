package dev.graze.bench.peer;

/** A question to a peer's index. The index offers candidates, and the subclass tests them exactly. */
public abstract class Search {
    private final Rects window = new Rects(1);
    private final BoxIndex.Candidates candidates = (asking, box) -> offer(box);

    /** Tests the box at an index of the scene. */
    protected abstract void offer(int box);

    final void window(BoxIndex index, double minX, double minY, double maxX, double maxY) {
        window.set(0, minX, minY, maxX, maxY);
        index.query(window, 0, candidates);
    }
}
