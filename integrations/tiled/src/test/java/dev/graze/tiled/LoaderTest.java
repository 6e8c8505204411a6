package dev.graze.tiled;

import static dev.graze.tiled.Maps.TRIANGLE;
import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.assertRefused;
import static dev.graze.tiled.Maps.cells;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a game chooses, and what it gets. */
class LoaderTest {
    private final TiledFile map = TiledFile.readResource("samples/level.tmx");

    @ParameterizedTest
    @CsvSource({"I\u0302le, \u00cele", "\u00cele, I\u0302le"})
    void findsANameHoweverItsAccentsAreStored(String stored, String typed) {
        String point = "<object id='1' name='" + stored + "' x='3' y='4'><point/></object>";
        TiledFile island = read(tmx("<group name='" + stored + "'>" + objects(point) + "</group>"));
        World<Object> world = Graze.world();
        island.loader().solid(typed).addTo(world);
        assertCorners(world, "3,4");
        assertThat(island.object(typed).name()).isEqualTo(stored);
    }

    @ParameterizedTest
    @CsvSource({"DOWN, 100, 24", "UP, -100, 16"})
    void standsACharacterOnTheGroundInFiveLines(YAxis axis, double fall, double restingY) {
        World<String> world = Graze.builder().yAxis(axis).build();
        LoadedMap<String> level = map.loader().solid("Ground").addTo(world);
        TiledObject start = map.object("start");
        Walker<String> hero =
                world.newWalker(world.add("hero", Shape.box(8, 8), level.worldX(start.x()), level.worldY(start.y())));
        hero.walk(0, fall);

        assertThat(hero.onFloor()).isTrue();
        assertThat(hero.collider().x()).isEqualTo(4.5);
        assertThat(hero.collider().y()).isEqualTo(restingY);
    }

    @Test
    void scalesAndFlipsTilesAndObjectsAlike() {
        World<Object> world = Graze.builder().yAxis(YAxis.UP).build();
        String things = objects("<object x='20' y='8' width='10' height='4' rotation='90'/>"
                + "<object x='40' width='8' height='8'><ellipse/></object>");
        read(tmx(tileset(16, 16, "", TRIANGLE) + cells("a", 1) + things))
                .loader()
                .scale(0.5)
                .addTo(world);
        assertCorners(world, "0.5,23 3.5,23 0.5,21.5 10,20 10,15 8,15 8,20 22,22r2");
    }

    @ParameterizedTest
    @CsvSource({"DOWN, 0.1", "UP, 0.1", "UP, 0.037"})
    void fillsACellExactlyWithAWholeTileAtAnyScaleAndFlip(YAxis axis, double scale) {
        World<Object> world = Graze.builder().yAxis(axis).build();
        read(tmx(tileset(16, 16, "", "") + cells("a", 0, 0, 0, 0, 1, 0xE000_0001L)))
                .loader()
                .scale(scale)
                .addTo(world);
        TileLayer<Object> grid = (TileLayer<Object>) world.collider(0);
        assertThat(List.of(grid.tile(0, 1), grid.tile(1, 1)))
                .containsOnly(Shape.box(grid.tileWidth(), grid.tileHeight()));
    }

    @Test
    void givesLayersAndGroupsTheirRoles() {
        World<String> world = Graze.world();
        map.loader()
                .oneWay("Ground")
                .sensor("Île")
                .addTo(world, piece -> piece.layer().name());
        assertThat(world.colliders()).hasSize(10).allSatisfy(collider -> {
            assertThat(collider.isStatic()).isTrue();
            assertThat(collider.isSensor()).isEqualTo(collider.data().equals("Things"));
            assertThat(collider.oneWay()).isEqualTo(collider.data().equals("Ground") ? Side.TOP : null);
        });
    }

    @Test
    void letsTheGameChooseARoleForEachPiece() {
        World<String> world = Graze.world();
        Map<String, Role> roles = Map.of("Slope", Role.NONE, "Lift", Role.SENSOR);
        map.loader()
                .solid("Ground")
                .roles(piece -> roles.get(piece.className()))
                .addTo(world, MapPiece::className);
        assertThat(world.colliders())
                .extracting(collider -> collider.data() + ":" + collider.isSensor())
                .containsExactly(":false", "Ice:false", "Lift:true");
    }

    @Test
    void asksOncePerKindOfTileAndSharesAColliderBetweenEqualData() {
        World<Boolean> world = Graze.world();
        List<Integer> asked = new ArrayList<>();
        map.loader().solid("Ground").addTo(world, piece -> {
            asked.add(piece.tile().id());
            return piece.properties().containsKey("grip");
        });
        assertThat(asked).containsExactlyInAnyOrder(0, 1, 2);
        assertThat(world.size()).isEqualTo(2);
        assertThat(world.newQuery().point(56, 40)).extracting(Collider::data).containsExactly(true);
        assertThat(world.newQuery().point(46, 30)).extracting(Collider::data).containsExactly(false);
    }

    @Test
    void removesOnlyItsOwnColliders() {
        World<Object> world = Graze.world();
        Collider<Object> hero = world.add("hero", Shape.circle(1), 0, 0);
        LoadedMap<Object> level = map.loader().addTo(world);
        assertThat(level.colliders()).hasSize(10);
        level.remove();
        assertThat(world.colliders()).containsExactly(hero);
    }

    @Test
    void refusesAnUnknownNameOrABadScale() {
        assertRefused(() -> map.loader().solid("Grund"), "level.tmx", "'Grund'", "'Ground', 'Île/Things'");
        assertRefused(() -> map.object("end"), "level.tmx", "'end'");
        assertThatThrownBy(() -> map.loader().scale(0)).isInstanceOf(IllegalArgumentException.class);
        assertRefused(() -> map.loader().scale(1e300).addTo(Graze.world()), "level.tmx", "1e12");
    }
}
