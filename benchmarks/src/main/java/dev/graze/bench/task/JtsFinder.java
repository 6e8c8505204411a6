package dev.graze.bench.task;

import dev.graze.examples.scene.BoxArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.ItemVisitor;
import org.locationtech.jts.index.hprtree.HPRtree;

/** JTS's packed tree, which has no ray query. */
final class JtsFinder extends PeerFinder {
    private static final int CHILDREN = 8;

    private final HPRtree tree = new HPRtree(CHILDREN);
    private final Envelope window = new Envelope();
    private final ItemVisitor visitor = item -> offer((Target) item);

    JtsFinder(BoxArrays boxes) {
        for (Target box : Target.of(boxes)) {
            tree.insert(new Envelope(box.minX(), box.maxX(), box.minY(), box.maxY()), box);
        }
        tree.build();
    }

    @Override
    void search(double minX, double minY, double maxX, double maxY) {
        window.init(minX, maxX, minY, maxY);
        tree.query(window, visitor);
    }
}
