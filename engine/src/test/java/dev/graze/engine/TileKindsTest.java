package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileKindsTest extends WalkerFixture {

    private static final TileLayer.Kind STONE = TileLayer.Kind.of(Shape.box(16, 16));
    private static final TileLayer.Kind ICE = STONE.withTag(7);

    private final TileLayer<String> layer = world.addTiles("tiles", 8, 4, 16, 16, 0, 0);

    @Test
    void kindsAreEqualByValue() {
        TileLayer.Kind same =
                TileLayer.Kind.of(Shape.box(16, 16)).withOneWay(Side.TOP).withTag(7);

        assertThat(ICE.withOneWay(Side.TOP)).isEqualTo(same).hasSameHashCodeAs(same);
        assertThat(same.withOneWay(null)).isEqualTo(ICE).isNotEqualTo(STONE).isNotEqualTo(same);
        assertThat(ICE).isNotEqualTo(TileLayer.Kind.of(Shape.box(16, 8)).withTag(7));
    }

    @Test
    void setTileGivesThePlainKindAndFillClearsWithNull() {
        layer.fill(1, 1, 3, 2, ICE);
        layer.setTile(1, 1, Shape.box(16, 16));
        layer.fill(3, 0, 5, 2, null);

        assertThat(Arrays.asList(
                        layer.kind(1, 1), layer.kind(2, 1), layer.kind(3, 1), layer.kind(3, 2), layer.kind(-1, 9)))
                .containsExactly(STONE, ICE, null, ICE, null);
        assertThat(layer.tile(2, 2)).isEqualTo(ICE.shape());
    }

    @Test
    void aFillThatIsRefusedChangesNoCell() {
        long before = world.checksum();

        assertThatThrownBy(() -> layer.fill(6, 0, 3, 1, ICE)).hasMessageContaining("column");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> layer.fill(0, 0, 2, -1, ICE))
                .withMessageContaining("-1");
        assertThatThrownBy(() -> layer.fill(1, 0, Integer.MAX_VALUE, 1, ICE)).hasMessageContaining("column");
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void hitsContactsAndTilesKeepTheTagThatTheyMet() {
        layer.fill(0, 2, 8, 1, ICE);
        Collider<String> puck = box("puck", 19, 0);
        Hit<String> moved = world.move(puck, 0, 40).hits().get(0);
        Hit<String> ray = world.newQuery().ray(40, 0, 40, 60);
        Tile<String> found = world.newQuery().tiles(50, 40, 1, 1).get(0);
        puck.setPosition(19, 23);
        world.step();

        layer.fill(0, 2, 8, 1, STONE);

        assertThat(List.of(
                        moved.tileTag(),
                        ray.tileTag(),
                        found.tag(),
                        world.contacts().get(0).tileTag()))
                .containsOnly(7);
        world.step();
        assertThat(world.contacts().get(0).tileTag()).isZero();
        assertThat(heard.take()).containsExactly("begin puck tiles", "stay puck tiles");
    }

    @Test
    void aTilesOwnSideReplacesTheLayers() {
        layer.setOneWay(Side.TOP);
        layer.setKind(0, 1, STONE);
        layer.setKind(2, 1, STONE.withOneWay(Side.BOTTOM));

        assertMove(world.move(box("falls on the plain one", 3, 0), 0, 50), 3, 6, "tiles TOP 0.12");
        assertMove(world.move(box("falls through", 35, 0), 0, 50), 35, 50);
        assertMove(world.move(box("rises into it", 35, 37), 0, -20), 35, 32, "tiles BOTTOM 0.25");
    }

    @Test
    void aWalkerDropsThroughAPlankAndLandsOnTheStoneOfTheSameLayer() {
        layer.fill(0, 1, 8, 1, STONE.withOneWay(Side.TOP).withTag(3));
        layer.fill(0, 3, 8, 1, STONE);
        Walker<String> hero = walker("hero", 26, 0);
        hero.walk(0, 20);
        assertThat(name(hero.floorTile())).isEqualTo("1,1 #3");

        hero.dropThrough();
        for (int i = 0; i < 20; i++) hero.walk(0, 3);

        assertAt(hero, 26, 38);
        assertThat(name(hero.floorTile())).isEqualTo("1,3 #0");
    }

    @Test
    void aLiftOfOneWayTilesDoesNotScoopUpAWalkerThatDropsThroughIt() {
        layer.fill(0, 1, 8, 1, STONE.withOneWay(Side.TOP));
        Walker<String> hero = walker("hero", 26, 6);
        hero.walk(0, 1);

        hero.dropThrough();
        for (int i = 0; i < 10; i++) {
            hero.walk(0, 2);
            world.movePlatform(layer, 0, -1);
        }

        assertAt(hero, 26, 26);
        assertThat(hero.crushed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"25.9, '1,2 #0'", "26.1, '2,2 #7'", "42, '2,2 #7'", "46, '2,2 #7'"})
    void theFloorTileIsUnderTheMiddleOfTheFeetOrNearestToIt(double x, String tile) {
        layer.fill(0, 2, 2, 1, STONE);
        layer.setKind(2, 2, ICE);
        Walker<String> hero = walker("hero", x, 22);

        hero.walk(1, 1);

        assertThat(name(hero.floorTile())).isEqualTo(tile);
    }

    @Test
    void aWalkerNamesItsWallAndItsCeilingUntilTheNextWalk() {
        layer.fill(0, 0, 8, 1, STONE.withTag(1));
        layer.fill(4, 1, 1, 3, STONE.withTag(2));
        Walker<String> hero = walker("hero", 50, 22);

        hero.walk(8, -8);

        assertAt(hero, 54, 16);
        assertThat(List.of(hero.wall(), hero.ceiling())).containsOnly(layer);
        assertNear(hero.wallNormalX(), hero.wallNormalY(), -1, 0);
        assertThat(List.of(name(hero.wallTile()), name(hero.ceilingTile()), name(hero.floorTile())))
                .containsExactly("4,1 #2", "3,0 #1", "none");

        hero.walk(-1, 1);

        assertThat(Arrays.asList(hero.wall(), hero.ceiling(), hero.wallTile(), hero.ceilingTile()))
                .containsOnlyNulls();
        assertNear(hero.wallNormalX(), hero.wallNormalY(), 0, 0);
    }
}
