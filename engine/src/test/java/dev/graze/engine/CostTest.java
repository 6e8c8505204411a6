package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A cost follows today's world, what changed, and what a mask can reach. These count work and bytes, never time. */
class CostTest {
    private static final Shape BLOCK = Shape.box(16, 16);

    private final World<Object> world = Graze.world();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSnapshotIsSmallAgainOnceAPileHasGone(boolean ofCompounds) {
        for (int i = 0; i < 200; i++) world.add(null, BLOCK, 15 * i, 0);
        world.addListener(ContactListener.onBegin(contact -> {}));
        Shape shape = ofCompounds ? Shape.compound(BLOCK, Shape.circle(3)) : BLOCK;
        List<Collider<Object>> pile = Stream.generate(() -> world.add(null, shape, -999, -999))
                .limit(400)
                .toList();
        world.step();
        Snapshot reused = world.snapshot();
        pile.forEach(Collider::remove);
        world.step();
        world.snapshot();

        assertThat(Allocation.bytesOf(world::snapshot)).isLessThan(40_000);
        assertThat(Allocation.bytesOf(() -> world.snapshot(reused)))
                .as("a reused one trades its large buffers for small ones")
                .isBetween(1L, 40_000L);
    }

    @Test
    void aTileEditTestsOnlyTheMoversNearItAndNoneIfItChangesNothing() {
        TileLayer<Object> layer = floor(2000);
        for (int i = 0; i < 500; i++) world.add(null, BLOCK, 64 * i, 0);
        for (int i = 0; i < 5; i++) world.step();

        layer.setTile(7, 1, Shape.box(16, 16));
        layer.clearTile(7, 0);
        world.step();
        assertThat(world.stats().candidates()).isZero();

        for (int column = 39; column <= 41; column++) layer.clearTile(column, 1);
        world.step();
        assertThat(world.stats().candidates()).isBetween(1L, 3L);
        assertThat(world.contacts()).hasSize(499);
    }

    @Test
    void aLargeTileThatHasGoneWidensNoSearch() {
        TileLayer<Object> layer = floor(2000);
        for (int i = 0; i < 500; i++) world.add(null, BLOCK, 64 * i, 0);
        layer.setTile(0, 0, Shape.box(4000, 1));
        layer.setTile(1, 0, Shape.box(40, 1));
        layer.clearTile(0, 0);
        for (int i = 0; i < 5; i++) world.step();

        layer.clearTile(400, 1);
        world.step();

        assertThat(world.stats().candidates()).isBetween(1L, 5L);
        assertThat(world.newQuery().tiles(55, 0, 0.5, 0.5))
                .extracting(Tile::column)
                .containsExactly(1);
    }

    @Test
    void aRemovedLayersCellsCanBeCollectedThoughEverythingHasLookedAtThem() {
        Collider<Object> hero = world.add(null, BLOCK, 0, 0);
        Query<Object> query = world.newQuery();
        Watched watched = new Watched();
        useAndRemoveLayer(hero, query, watched);

        world.step();
        query.point(-99, -99);
        world.move(hero, 1, 0);

        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aLongDiagonalIsACandidateOnlyForWhatIsNearIt() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) world.add(null, BLOCK, random.nextDouble(4000), random.nextDouble(4000));
        for (int i = 0; i < 20; i++) world.addStatic(null, Shape.segment(0, 0, 4000, 4000), 100 * i - 1000, 0);
        world.step();
        assertThat(world.stats().candidates())
                .as("with few statics")
                .isLessThan(5L * world.stats().contacts());

        for (int i = 0; i < 5000; i++) world.addStatic(null, BLOCK, 20 * i, -99);
        world.step();
        assertThat(world.stats().candidates())
                .as("with many")
                .isLessThan(5L * world.stats().contacts());
    }

    @Test
    void oneCollidersContactsTakeLittleMemory() {
        for (int i = 0; i < 30_000; i++) world.add(null, BLOCK, 15 * i, 0);
        world.step();
        assertThat(Allocation.bytesOf(() -> world.collider(5).contacts().get(1)))
                .isLessThan(1_000_000);
        assertThat(world.collider(5).contacts())
                .extracting(contact -> contact.b().id())
                .containsExactly(4, 6);
    }

    @Test
    void aListenerTakesNoMemoryForEachContact() {
        for (int i = 0; i < 30_000; i++) world.add(null, BLOCK, 15 * i, 0);
        ContactListener<Object> listener = ContactListener.onBegin(contact -> {});
        world.addListener(listener);
        for (int i = 0; i < 5; i++) world.step();

        long bytes = Allocation.bytesOf(() -> {
            for (int i = 0; i < 100; i++) world.addListener(1L << i, 2, listener);
            world.step();
        });

        assertThat(bytes).isLessThan(100 * 1000);
    }

    private TileLayer<Object> floor(int columns) {
        TileLayer<Object> layer = world.addTiles(null, columns, 2, 16, 16, 0, 0);
        for (int column = 0; column < columns; column++) layer.setTile(column, 1, BLOCK);
        return layer;
    }

    private void useAndRemoveLayer(Collider<Object> hero, Query<Object> query, Watched watched) {
        TileLayer<Object> layer = floor(100);
        layer.setTile(99, 0, watched.add(Shape.box(7, 9)));
        world.step();
        assertThat(hero.contacts().get(0).depth()).isZero();
        world.move(hero, 1, 1);
        world.newWalker(hero).walk(1, 1);
        query.ray(40, 0, 40, 99);
        query.circle(40, 16, 3);
        world.draw((x1, y1, x2, y2, style) -> {}, 0, 0, 50, 50);
        layer.remove();
    }
}
