package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The queries about colliders of the world, with values from paper. The model holds them against all pairs. */
class PairQueriesTest extends WorldFixture {

    private final Query<String> query = world.newQuery();

    @Test
    void aCastColliderKeepsItsRotationAndPassesItsFamily() {
        Collider<String> hero = box("hero", 0, 0);
        Collider<String> pike = box("pike", 0, 0, 30, 2);
        pike.attachTo(hero, 5, 5);
        pike.setRotation(Math.PI / 2);
        box("shield", 0, 0).attachTo(hero, 12, 20);
        wall("post", 45, 25, 10, 30);

        Hit<String> hit = query.cast(pike, 80, 0);

        assertThat(List.of(hit.other().data(), hit.time(), hit.x(), hit.pointX(), hit.pointY()))
                .containsExactly("post", 0.5, 45.0, 45.0, 30.0);
        assertThat(query.cast(hero, 80, 0)).isNull();
        assertThat(query.ray(-5, 1, 5, 1).other())
                .as("the next search leaves nothing out")
                .isSameAs(hero);
    }

    @Test
    void aHitsPointIsWhereTheTwoTouch() {
        TileLayer<String> floor = world.addTiles("floor", 4, 1, 16, 16, 0, 100);
        floor.fill(0, 0, 4, 1, TileLayer.Kind.of(Shape.box(16, 16)));
        world.addStatic("ramp", Shape.triangle(0, 30, 40, 0, 40, 30), 200, 0);

        assertPoint(world.move(box("lands", 2, 50), 0, 99).hits().get(0), 7, 100);
        assertPoint(world.move(box("slides", 24, 90), 1, 1).hits().get(0), 28, 100);
        assertPoint(
                world.move(world.add("on the corner", Shape.circle(5), 67, 50), 0, 99)
                        .hits()
                        .get(0),
                64,
                100);
        assertPoint(
                world.move(world.add("on the ramp", Shape.circle(10), 214, -50), 0, 99)
                        .hits()
                        .get(0),
                220,
                15);
        assertPoint(query.cast(Shape.circle(1), 50, 130, 0, -99), 50, 116);
        assertPoint(query.ray(50, 130, 50, 0), 50, 116);
    }

    @Test
    void theDistanceToALayerIsThatToItsNearestTile() {
        TileLayer<String> rock = world.addTiles("rock", 2000, 2000, 1, 1, 0, 0);
        Collider<String> ball = world.add("ball", Shape.circle(5), 200, 100);
        assertThat(query.distance(ball, rock).length()).isInfinite();
        rock.fill(500, 500, 1500, 1500, TileLayer.Kind.of(Shape.box(1, 1)));

        Query.Distance line = query.distance(rock, ball);

        assertThat(new double[] {line.length(), line.ax(), line.ay(), line.bx(), line.by()})
                .containsExactly(new double[] {495, 500, 500, 203, 104}, within(1e-9));
    }

    @Test
    void contactsNeedNoStepAndEndWithTheNextSearch() {
        Collider<String> ground = wall("ground", 0, 8, 50, 10);
        box("crate", 20, 0);

        List<Contact<String>> contacts = query.contacts(ground);
        Contact<String> contact = contacts.get(0);

        assertThat(List.of(contact.dataA(), contact.dataB(), contact.side(), contact.depth()))
                .containsExactly("ground", "crate", Side.BOTTOM, 2.0);
        query.point(0, 0);
        assertThatIllegalStateException().isThrownBy(contacts::size);
        assertThatIllegalStateException().isThrownBy(contact::b);
    }

    @Test
    void pairsUpToSixteenTimesMaxContactsAreVisitedAndMoreAreRefused() {
        use(Graze.builder().maxContacts(10).build());
        for (int i = 0; i < 18; i++) box("bird", i, 0);
        List<Double> ways = new ArrayList<>();

        world.newQuery().pairsWithin(99, (low, high, dx, dy) -> ways.add(dx - (high - low)));
        box("bird", 0, 0);

        assertThatIllegalStateException()
                .isThrownBy(() -> world.newQuery().pairsWithin(99, (low, high, dx, dy) -> ways.add(dx)))
                .withMessageContaining("160 pairs, 16 times maxContacts");
        assertThat(ways).hasSize(153).containsOnly(0.0);
    }

    @Test
    void aVisitorMustChangeNeitherTheWorldNorItsQuery() {
        Collider<String> bird = box("bird", 0, 0);
        box("bird", 3, 4);

        assertThatIllegalStateException()
                .isThrownBy(() -> query.pairsWithin(5, (low, high, dx, dy) -> bird.remove()))
                .withMessageContaining("visitor");
        assertThatIllegalStateException()
                .isThrownBy(() -> query.pairsWithin(5, (low, high, dx, dy) -> query.point(0, 0)))
                .withMessageContaining("visitor");
        assertThatNoException().isThrownBy(bird::remove);
    }

    @Test
    void whatCannotBeAskedIsNamed() {
        Collider<String> gone = box("gone", 0, 0);
        gone.remove();
        Collider<String> stranger = Graze.<String>world().add("stranger", Shape.circle(1), 0, 0);
        TileLayer<String> layer = world.addTiles("layer", 1, 1, 1, 1, 0, 0);

        assertThatIllegalStateException().isThrownBy(() -> query.contacts(gone)).withMessageContaining("removed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> query.distance(layer, stranger))
                .withMessageContaining("b must be of this world");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> query.cast(layer, 1, 1))
                .withMessageContaining("no tile layer");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> query.pairsWithin(Double.NaN, (low, high, dx, dy) -> {}))
                .withMessageContaining("distance");
    }

    private static void assertPoint(Hit<String> hit, double x, double y) {
        assertThat(new double[] {hit.copy().pointX(), hit.copy().pointY()})
                .containsExactly(new double[] {x, y}, within(1e-9));
    }

    @Test
    void theQuerysMaskAndTheCollidersMayEachMatchAnotherLayerOfAContact() {
        Collider<String> hero = world.add("hero", Shape.box(6, 6), 0, 0);
        hero.setMask(2);
        world.addStatic("ledge", Shape.box(12, 1), 0, 1).setLayers(1 | 2);
        assertThat(world.newQuery().mask(1).contacts(hero))
                .extracting(Contact::dataB)
                .containsExactly("ledge");
    }
}
