package dev.graze.ldtk;

import static dev.graze.ldtk.Projects.assertRefused;
import static dev.graze.ldtk.Projects.cellar;
import static dev.graze.ldtk.Projects.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoaderTest {
    private final World<String> world = Graze.world();

    @Test
    void untilSomethingIsChosenOnlyIntGridsAreSolidAndTheirValuesAreTags() {
        cellar().loader().addTo(world);
        assertThat(world.size()).isOne();
        TileLayer<String> walls = (TileLayer<String>) world.colliders().get(0);
        assertThat(List.of(walls.x(), walls.y())).containsExactly(-48.0, 100.0);
        assertThat(walls.kind(0, 0)).isNull();
        assertThat(List.of(walls.kind(2, 0).tag(), walls.kind(0, 1).tag())).containsExactly(7, 1);
    }

    @Test
    void theLaterChoiceWins() {
        cellar().loader()
                .solid("Walls")
                .sensor(piece -> piece.identifier().equals("water"))
                .addTo(world);
        assertThat(world.newQuery().point(-8, 108)).singleElement().matches(Collider::isSensor);
        assertThat(world.newQuery().point(-8, 124)).singleElement().matches(each -> !each.isSensor());
        world.clear();
        cellar().loader().sensor(piece -> piece.value() == 7).solid("Walls").addTo(world);
        assertThat(world.colliders()).singleElement().matches(each -> !each.isSensor());
    }

    @ParameterizedTest
    @CsvSource({"DOWN, 1", "UP, -1"})
    void aOneWayValueCarriesAWalkerThatHasJumpedThroughIt(YAxis axis, int down) {
        World<String> either = Graze.builder().yAxis(axis).build();
        cellar().loader().oneWay("Walls").addTo(either);
        Walker<String> hero = either.newWalker(either.add("hero", Shape.circle(2), -40, 150 * down));
        hero.walk(0, -60 * down);
        hero.walk(0, 60 * down);
        assertThat(hero.collider().y()).isCloseTo(114 * down, within(1e-6));
    }

    @Test
    void entitiesAreRectanglesOrEllipses() {
        cellar().loader().sensor("Things").addTo(world, piece -> piece.entity().iid());
        assertThat(List.of(at(-20, 112), at(-23.5, 108.5), at(-5.5, 116.5))).containsExactly("orb-1", "", "door-1");
    }

    @Test
    void tilesLieByTheirPivotAndTellTheirTags() {
        cellar().loader()
                .solid(piece -> piece.tags().contains("Spike"))
                .addTo(world, piece -> piece.value() + piece.identifier() + piece.customData());
        assertThat(List.of(at(-43.5, 108.5), at(-44.5, 112), at(-40, 107.5))).containsExactly("5Spikehurts", "", "");
    }

    @Test
    void aTilesShapeIsFlippedWithItAndStackedTilesBothCount() {
        cellar().loader()
                .solid("Decor")
                .shapes(piece -> piece.value() == 5 ? Shape.box(2, 8) : Shape.box(8, 1))
                .addTo(world, LdtkPiece::layer);
        assertThat(List.of(at(-43, 112), at(-37, 112), at(-27, 112), at(-21, 112), at(-27, 108.5)))
                .containsExactly("Decor", "", "", "Decor", "Decor");
    }

    @Test
    void aPieceTellsTheSizeOfItsCellTileOrEntity() {
        Set<String> sizes = new TreeSet<>();
        cellar().loader()
                .solid(piece -> sizes.add(piece.kind() + " " + piece.width() + " " + piece.height()))
                .addTo(world);
        assertThat(sizes)
                .containsExactly("ENTITIES 5.0 16.0", "ENTITIES 8.0 8.0", "INT_GRID 16.0 16.0", "TILES 8.0 8.0");
    }

    @Test
    void anAutoTileMayLieOffTheGridAndOutsideTheLevel() {
        read(text -> text.replace("\"Tiles\"", "\"AutoLayer\"")
                        .replace("gridTiles", "autoLayerTiles")
                        .replace("[0, 0], \"t\": 5", "[-19, 3], \"t\": 5"))
                .level("Cellar")
                .loader()
                .solid("Decor")
                .addTo(world, LdtkPiece::layer);
        assertThat(List.of(at(-62.5, 111.5), at(-63.5, 111.5), at(-62.5, 110.5)))
                .containsExactly("Decor", "", "");
    }

    @Test
    void aSlopeIsScaledOffsetAndFlippedWithTheLevel() {
        World<String> metres = Graze.builder().yAxis(YAxis.UP).build();
        LoadedLevel<String> level = cellar().loader()
                .shapes(piece -> piece.value() == 7 ? Shape.polygon(0, 16, 16, 16, 16, 0) : null)
                .scale(1 / 16.0)
                .offset(3, 10)
                .addTo(metres);
        assertThat(List.of(level.worldX(-16), level.worldY(116))).containsExactly(2.0, 2.75);
        assertThat(metres.newQuery().point(2.8, 3.5)).hasSize(1);
        assertThat(metres.newQuery().point(2.2, 2.9)).hasSize(1);
        assertThat(metres.newQuery().point(2.2, 3.5)).isEmpty();
        level.remove();
        assertThat(metres.size()).isZero();
    }

    @Test
    void aFailedLoadChangesNothing() {
        LevelLoader loader = cellar().loader().solid("Things", "Walls");
        assertThatThrownBy(() -> loader.addTo(world, piece -> piece.entity().iid()))
                .isInstanceOf(NullPointerException.class);
        assertRefused(() -> loader.scale(1e11).addTo(world), "game.ldtk: level 'Cellar': layer 'Things'");
        assertThat(world.idLimit()).isZero();
    }

    private String at(double x, double y) {
        return world.newQuery().point(x, y).stream().map(Collider::data).collect(Collectors.joining());
    }
}
