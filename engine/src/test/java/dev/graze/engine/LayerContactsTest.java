package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Contacts as the tile layer sees them. The values are worked out on paper. */
class LayerContactsTest extends MoveFixture {
    @Test
    void theRegionIsThatOfTheTileAndNotOfTheWholeLayer() {
        TileLayer<String> layer = tiles("##########");
        box("crate", 19, -9);
        world.step();
        assertThat(layer.contacts().get(0))
                .extracting(Contact::side, Contact::region, Contact::tileColumn, Contact::pointX, Contact::pointY)
                .containsExactly(Side.BOTTOM, Region.BOTTOM, 1, 24.0, 1.0);
    }

    /** The pole cuts through the slope in the upper row, and its deepest corner is in the full tile below. */
    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void thePointIsTheDeepestCornerOfAPoleThatIsSunkIntoASlope(int uphill) {
        TileLayer<String> layer = world.addTiles("tiles", 4, 3, 16, 16, -32, 0);
        Shape step = Shape.triangle(0, 16, 16, 16, 8 + 8 * uphill, 0);
        for (int row = 0; row < 3; row++) {
            for (int i = 2 - row; i < 4; i++) {
                layer.setTile(uphill > 0 ? i : 3 - i, row, i == 2 - row ? step : Shape.box(16, 16));
            }
        }
        Collider<String> pole = box("pole", 1.5 * uphill - 0.5, -1, 1, 20);
        world.step();
        assertThat(pole.contacts().get(0).depth()).isCloseTo(5 / Math.sqrt(2), within(1e-9));
        Contact<String> seen = layer.contacts().get(0);
        assertThat(new double[] {seen.pointX(), seen.pointY()})
                .containsExactly(new double[] {2 * uphill, 19}, within(1e-9));
    }
}
