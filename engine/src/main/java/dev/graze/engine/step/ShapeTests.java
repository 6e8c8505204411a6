package dev.graze.engine.step;

import dev.graze.engine.search.Space;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/** A {@link ShapeTest} for each share of a parallel job. They are made on first use, to keep a world of boxes small. */
final class ShapeTests {
    private final Space<?> space;
    private final List<ShapeTest> tests = new FastList<>(0);

    ShapeTests(Space<?> space) {
        this.space = space;
    }

    void reserve(int shares) {
        while (tests.size() < shares) tests.add(new ShapeTest(space));
    }

    ShapeTest of(int share) {
        return tests.get(share);
    }
}
