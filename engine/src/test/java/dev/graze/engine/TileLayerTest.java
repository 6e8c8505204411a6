package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TileLayerTest extends WorldFixture {
    private static final Shape FULL = Shape.box(16, 16);

    @Test
    void aLayerBeginsOnceAndItsContactNamesTheTile() {
        TileLayer<String> layer = world.addTiles("floor", 10, 2, 16, 16, 0, 0);
        for (int column = 0; column < 10; column++) layer.setTile(column, 1, FULL);
        List<Integer> begins = new ArrayList<>();
        world.addListener(new ContactListener<>() {
            @Override
            public void begin(Contact<String> contact) {
                begins.add(contact.tileColumn());
            }
        });
        Collider<String> walker = box("walker", 0, 6);
        for (int x = 0; x < 150; x++) {
            walker.setPosition(x + 0.5, 6);
            world.step();
            assertThat(world.contacts().get(0).tileColumn()).isEqualTo((x + 5) / 16);
            assertThat(world.contacts().get(0).tileRow()).isOne();
        }
        assertThat(begins).containsExactly(0);
    }

    @Test
    void aCellTakesTwoBytes() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        TileLayer<String> layer = world.addTiles("level", 2048, 2048, 16, 16, 0, 0);
        for (int cell = 0; cell < 2048 * 2048; cell += 3) layer.setTile(cell % 2048, cell / 2048, FULL);
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / (2048.0 * 2048))
                .isLessThan(2.5);
    }

    @Test
    void eachOfManyCellsMayHaveItsOwnShape() {
        TileLayer<String> layer = world.addTiles("level", 300, 300, 1, 1, 0, 0);
        for (int cell = 0; cell < 90_000; cell++) layer.setTile(cell % 300, cell / 300, Shape.box(1, cell / 1e5));
        for (int cell = 0; cell < 90_000; cell += 7) {
            assertThat(layer.tile(cell % 300, cell / 300).maxY()).isEqualTo(cell / 1e5);
        }
        assertThat(world.newQuery().point(299.5, 299.8)).containsExactly(layer);
        assertThat(world.newQuery().point(299.5, 299.95)).isEmpty();
    }

    @Test
    void giantQueriesCrossAnEmptyLayerAndFindItsLastTile() {
        TileLayer<String> layer = world.addTiles("level", 4096, 4096, 16, 16, 0, 0);
        Query<String> query = world.newQuery();
        assertThat(query.box(-1e9, -1e9, 2e9, 2e9)).isEmpty();
        assertThat(query.ray(-1e9, -1e9, 1e9, 1e9)).isNull();
        assertThat(query.nearest(0, 0, 1, Double.POSITIVE_INFINITY)).isEmpty();
        assertThat(layer.distanceTo(0, 0)).isInfinite();
        layer.setTile(4095, 4095, FULL);
        assertThat(query.tiles(-1e9, -1e9, 2e9, 2e9)).hasSize(1);
        assertThat(query.ray(-1e9, -1e9, 1e9, 1e9).tileRow()).isEqualTo(4095);
        assertThat(query.cast(FULL, 0, 0, 1e9, 1e9).tileColumn()).isEqualTo(4095);
        assertThat(layer.distanceTo(0, 4095 * 16)).isEqualTo(4095 * 16);
    }
}
