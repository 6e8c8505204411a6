package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;

/** Short ways to build tile layers and to state where a move ends. */
abstract class MoveFixture extends WorldFixture {
    /** Adds tiles of 16 by 16 at the origin, a full one for each '#'. */
    final TileLayer<String> tiles(String... rows) {
        TileLayer<String> layer = world.addTiles("tiles", rows[0].length(), rows.length, 16, 16, 0, 0);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                if (rows[row].charAt(column) == '#') layer.setTile(column, row, Shape.box(16, 16));
            }
        }
        return layer;
    }

    /** Asserts the exact end, and each hit as "data SIDE time". */
    static void assertMove(Move<String> move, double x, double y, String... hits) {
        assertThat(new double[] {move.x(), move.y()}).as("%s", move).containsExactly(x, y);
        assertThat(move.hits())
                .map(hit -> hit.other().data() + " " + hit.side() + " " + hit.time())
                .containsExactly(hits);
    }

    static void assertAt(Collider<String> collider, double x, double y) {
        assertThat(collider.x()).as("x").isCloseTo(x, within(1e-9));
        assertThat(collider.y()).as("y").isCloseTo(y, within(1e-9));
    }
}
