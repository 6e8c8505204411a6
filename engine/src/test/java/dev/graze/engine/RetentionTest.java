package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.Query;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Snapshot;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What keeps a removed collider's data alive, and what must not. Tests hold ids, since a handle would keep it. */
class RetentionTest {
    private static final Shape BOX = Shape.box(10, 10);

    /** A search of each kind, from an x. From 15 it finds the cell or the box at (20, 0). */
    private static final Map<String, Search> SEARCHES = Map.of(
            "box", (query, x) -> query.box(x, 0, 10, 10),
            "nearest", (query, x) -> query.nearest(x, 5, 1, 10),
            "tiles", (query, x) -> query.tiles(x, 0, 10, 10),
            "ray", (query, x) -> query.ray(x, 5, x + 10, 5),
            "rayAll", (query, x) -> query.rayAll(x, 5, x + 10, 5));

    private final Watched watched = new Watched();
    private final World<Object> world = Graze.world();
    private final Collider<Object> hero = world.add("hero", BOX, 0, 0);
    private final Query<Object> query = world.newQuery();

    private interface Search {
        Object run(Query<Object> query, double x);
    }

    @Test
    void aColliderIsKeptUntilItsEndIsHeardAndNoLonger() {
        StringBuilder ends = new StringBuilder();
        world.addListener(
                ContactListener.onEnd(contact -> ends.append(contact.b().data())));
        int coin = add("coin", 5, 0);
        world.step();
        assertThat(hero.contacts().get(0).b().id()).isEqualTo(coin);
        remove(coin);
        assertThat(watched.survivors()).containsExactly("coin");
        world.step();
        assertThat(ends).hasToString("coin");
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aMoveKeepsWhatItHitUntilTheNext() {
        for (int i = 1; i <= 3; i++) world.collider(add("coin " + i, 20 * i, 0)).setSensor(true);
        Move<Object> move = world.move(hero, 100, 0);
        for (int id = 1; id <= 3; id++) remove(id);
        assertThat(watched.survivors()).hasSize(3);
        assertThat(move.hits().get(2).other().data()).hasToString("coin 3");
        world.addStatic("wall", BOX, 120, 0);
        assertThat(world.move(hero, 50, 0).hits()).hasSize(1);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aRemovedMoverKeepsNothingThatItHit() {
        int wall = add("wall", 20, 0);
        assertThat(world.move(hero, 50, 0).hits()).hasSize(1);
        hero.remove();
        remove(wall);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aTestedMoveKeepsWhatItHitOnlyWhileTheGameHoldsIt() {
        int wall = add("wall", 20, 0);
        Move<?>[] held = {world.testMove(hero, 50, 0)};
        remove(wall);
        assertThat(watched.survivors()).containsExactly("wall");
        assertThat(held[0].hits().get(0).other().data()).hasToString("wall");
        held[0] = null;
        assertThat(watched.survivors()).isEmpty();
        assertThat(world.testMove(hero, 50, 0).x()).isEqualTo(50);
    }

    @Test
    void aTestedMoveIsReusedAfterARemoval() {
        Move<Object> first = world.testMove(hero, 50, 0);
        remove(add("wall", 20, 0));
        assertThat(world.testMove(hero, 50, 0)).isSameAs(first);
    }

    @Test
    void dataThatIsItsOwnMoveFilterIsNotKept() {
        class Bouncer implements MoveFilter<Object> {
            @Override
            public Response response(Collider<Object> mover, Collider<Object> other) {
                return Response.BOUNCE;
            }
        }
        int ball = world.add(watched.add(new Bouncer()), BOX, 50, 0).id();
        world.move(world.collider(ball), 5, 0, (Bouncer) world.collider(ball).data());
        remove(ball);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aSearchOfAnyKindEndsTheResultOfAnyOther() {
        SEARCHES.forEach((name, first) -> SEARCHES.forEach((nextName, next) -> {
            int layer = addLayer(name + " then " + nextName);
            assertThat(first.run(query, 15)).isNotNull().isNotEqualTo(List.of());
            remove(layer);
            next.run(query, 500);
            assertThat(watched.survivors()).isEmpty();
        }));
    }

    @Test
    void aRayKeepsOnlyItsFirstHit() {
        int[] walls = {add("first", 20, 0), add("tied", 20, 0)};
        Hit<Object> hit = query.ray(15, 5, 100, 5);
        for (int wall : walls) remove(wall);
        assertThat(watched.survivors()).containsExactly("first");
        assertThat(hit.other().data()).hasToString("first");
    }

    @Test
    void aResultThatHasEndedSaysSoRatherThanLookEmpty() {
        addLayer("layer");
        List<Tile<Object>> tiles = query.tiles(15, 0, 10, 10);
        Tile<Object> tile = tiles.get(0);
        List<Collider<Object>> found = query.box(0, 0, 50, 10);
        assertThatIllegalStateException().isThrownBy(tiles::size).withMessageContaining("second query");
        assertThatIllegalStateException().isThrownBy(tile::layer).withMessageContaining("copy()");
        Iterator<Collider<Object>> loop = found.iterator();
        query.circle(0, 0, 50);
        assertThatThrownBy(loop::next).isInstanceOf(ConcurrentModificationException.class);
    }

    @Test
    void aSettingOrARefusedSearchLeavesTheResultValid() {
        List<Collider<Object>> found = query.point(5, 5);
        query.mask(2);
        assertThatThrownBy(() -> query.ray(0, 0, Double.NaN, 0)).isInstanceOf(IllegalArgumentException.class);
        assertThat(found).containsExactly(hero);
    }

    @Test
    void theListOfCollidersKeepsThemOnlyWhileTheGameHoldsIt() {
        int wall = add("wall", 20, 0);
        List<?>[] held = {world.colliders()};
        remove(wall);
        assertThat(watched.survivors()).containsExactly("wall");
        assertThat(held[0]).hasSize(2);
        held[0] = null;
        assertThat(watched.survivors()).isEmpty();
        assertThat(world.colliders()).containsExactly(hero);
    }

    @Test
    void aWalkerAtRestKeepsNeitherItsFloorNorItsCarrierNorItsCrusher() {
        Walker<Object> walker = world.newWalker(hero);
        world.addStatic("roof", BOX, 0, -11);
        int lift = add("lift", 0, 10);
        world.movePlatform(world.collider(lift), 0, -0.5);
        assertThat(walker.floor().id()).isEqualTo(lift);
        world.movePlatform(world.collider(lift), 0, -3);
        assertThat(walker.crushed()).isTrue();
        remove(lift);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aDroppingWalkerDoesNotKeepItsLedge() {
        Walker<Object> walker = world.newWalker(hero);
        int ledge = add("ledge", 0, 10);
        world.collider(ledge).setOneWay(Side.TOP);
        walker.walk(0, 0);
        assertThat(walker.onFloor()).isTrue();
        walker.dropThrough();
        remove(ledge);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aSnapshotKeepsItsCollidersUntilItIsReused() {
        int wall = add("wall", 20, 0);
        Snapshot snapshot = world.snapshot();
        remove(wall);
        assertThat(watched.survivors()).containsExactly("wall");
        world.snapshot(snapshot);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aSnapshotThatTheGameHasDroppedKeepsNothing() {
        int wall = add("wall", 20, 0);
        world.snapshot();
        remove(wall);
        assertThat(watched.survivors()).isEmpty();
    }

    @Test
    void aRestoreLetsGoOfWhatWasAddedSince() {
        Snapshot snapshot = world.snapshot();
        world.addListener(new ContactListener<>() {});
        add("coin", 5, 0);
        world.step();
        assertThat(world.colliders()).hasSize(2);
        assertThat(hero.contacts().get(0).b().data()).hasToString("coin");
        world.restore(snapshot);
        assertThat(watched.survivors()).isEmpty();
    }

    private int add(String name, double x, double y) {
        return world.addStatic(data(name), BOX, x, y).id();
    }

    private int addLayer(String name) {
        TileLayer<Object> layer = world.addTiles(data(name), 1, 1, 10, 10, 20, 0);
        layer.setTile(0, 0, BOX);
        return layer.id();
    }

    /** A literal would never be collected. */
    private Object data(String name) {
        return watched.add(new StringBuilder(name));
    }

    private void remove(int id) {
        world.collider(id).remove();
    }
}
