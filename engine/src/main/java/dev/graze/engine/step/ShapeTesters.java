package dev.graze.engine.step;

import dev.graze.engine.search.Space;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/** A {@link ShapeTester} for each share of a parallel job, made on first use, to keep a world of boxes small. */
final class ShapeTesters {
    private final Space<?> space;
    private final List<ShapeTester> testers = new FastList<>(0);

    ShapeTesters(Space<?> space) {
        this.space = space;
    }

    void reserve(int shares) {
        while (testers.size() < shares) testers.add(new ShapeTester(space));
    }

    ShapeTester of(int share) {
        return testers.get(share);
    }
}
