package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Tile;
import dev.graze.api.Walker;

/** Short ways to add walkers, and to state what they report. */
abstract class WalkerFixture extends MoveFixture {

    /** Adds a walker of 10 by 10. */
    final Walker<String> walker(String name, double x, double y) {
        return world.newWalker(box(name, x, y));
    }

    /** Adds a walker of 10 by 10 that is seen from above. */
    final Walker<String> topDown(String name, double x, double y) {
        Walker<String> walker = walker(name, x, y);
        walker.setTopDown(true);
        return walker;
    }

    static void assertAt(Walker<String> walker, double x, double y) {
        assertAt(walker.collider(), x, y);
    }

    static void assertNear(double x, double y, double expectedX, double expectedY) {
        assertThat(new double[] {x, y}).containsExactly(new double[] {expectedX, expectedY}, within(1e-9));
    }

    /** Returns a tile as "column,row #tag", or "none". */
    static String name(Tile<String> tile) {
        return tile == null ? "none" : tile.column() + "," + tile.row() + " #" + tile.tag();
    }
}
