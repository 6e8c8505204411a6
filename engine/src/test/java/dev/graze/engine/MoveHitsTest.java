package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Region;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which hits a move lists, in which order, and which tile or part each names. Worked out on paper. */
class MoveHitsTest extends MoveFixture {
    private static final Shape PLANK = Shape.box(40, 40);
    private static final Shape FRAME = Shape.compound(
            Shape.box(40, 2), Shape.box(2, 36).translated(0, 2),
            Shape.box(2, 36).translated(38, 2), Shape.box(40, 2).translated(0, 38));

    @ParameterizedTest
    @ValueSource(ints = {24, 31, 33, 47, 49})
    void aLayerIsListedOnceWithTheTileUnderTheCentre(int centre) {
        tiles("#####", "#####", "#####", "#####", "#####");
        for (Shape shape : List.of(PLANK, FRAME)) {
            for (int drift : new int[] {-20, 20}) {
                Hit<String> top = onlyHit(shape, centre - 20 - drift, -50, 2 * drift, 20);
                assertThat(List.of(top.tileColumn(), top.tileRow(), top.region(), top.x(), top.y()))
                        .containsExactly(centre / 16, 0, Region.TOP, centre - 20.0, -40.0);
                Hit<String> right = onlyHit(shape, 90, centre - 20 - drift, -20, 2 * drift);
                assertThat(List.of(right.tileColumn(), right.tileRow(), right.region(), right.x(), right.y()))
                        .containsExactly(4, centre / 16, Region.RIGHT, 80.0, centre - 20.0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"-1, 1, TOP, 1, 3", "1, 1, TOP, 2, 3", "-1, -1, BOTTOM, 1, 0", "1, -1, BOTTOM, 2, 0"})
    void inTheCornerOfALayerTheFloorOrCeilingIsListed(int x, int y, Side side, int column, int row) {
        tiles("####", "#..#", "#..#", "####");
        Move<String> move = world.move(box("P", 28, 28, 8, 8), 24 * x, 24 * y);
        assertMove(move, 28 + 12 * x, 28 + 12 * y, "tiles " + side + " 0.5");
        assertThat(List.of(move.hits().get(0).tileColumn(), move.hits().get(0).tileRow()))
                .containsExactly(column, row);
    }

    @Test
    void timesAfterSlidesAreSharesOfTheWholeMove() {
        wall("floor", -50, 18, 200, 5);
        wall("wall", 58, -50, 5, 100);
        wall("coin", 42, 10, 2, 2).setSensor(true);
        wall("around", -5, -5, 90, 30).setSensor(true);
        Move<String> move = world.move(box("P", 0, 0), 64, 32);
        assertMove(move, 48, 8, "around TOP 0.0", "floor TOP 0.25", "coin LEFT 0.5", "wall LEFT 0.75");
        assertThat(move.hits()).map(Hit::x).containsExactly(0.0, 16.0, 32.0, 48.0);
        assertThat(move.hits()).map(Hit::y).containsExactly(0.0, 8.0, 8.0, 8.0);
        assertThat(move.hits()).map(Hit::startedInside).containsExactly(true, false, false, false);
    }

    @Test
    void tilesThatAreCrossedAtOneTimeGoByRowAndColumn() {
        tiles("###", "###").setSensor(true);
        assertThat(world.move(box("P", 27, 11), -20, 0).hits())
                .map(hit -> hit.tileColumn() + "," + hit.tileRow())
                .containsExactly("1,0", "2,0", "1,1", "2,1", "0,0", "0,1");
    }

    @ParameterizedTest
    @CsvSource({
        "-18, 64, zone LEFT 0.125, false",
        "48, -64, zone RIGHT 0.125, false",
        "10, 64, zone RIGHT 0.0, true",
        "10.5, -64, zone LEFT 0.0, true"
    })
    void aCrossedCompoundIsListedOnceAsItIsFirstMet(double x, double dx, String hit, boolean startedInside) {
        Shape near = Shape.box(x == 10.5 ? 10.5 : 11, 50);
        Shape far = Shape.box(20, 50).translated(20, 0);
        for (Shape both : List.of(Shape.compound(near, far), Shape.compound(far, near))) {
            world.clear();
            world.addStatic("zone", both, 0, -20).setSensor(true);
            Move<String> move = world.move(box("P", x, 0), dx, 0);
            assertMove(move, x + dx, 0, hit);
            assertThat(move.hits().get(0).startedInside()).isEqualTo(startedInside);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void aLongDiagonalCrossesEachTileOnItsWayOnce(int sign) {
        TileLayer<String> layer = world.addTiles("coins", 30, 30, 16, 16, 0, 0);
        for (int cell = 0; cell < 900; cell++) layer.setTile(cell % 30, cell / 30, Shape.box(16, 16));
        layer.setSensor(true);
        // Eight units beside the diagonal it enters the cells on that and on the next by turns.
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < 59; i++) cells.add((i + 1) / 2 + "," + i / 2);
        if (sign < 0) Collections.reverse(cells);
        Collider<String> mover = box("P", 248 - 300 * sign, 240 - 300 * sign, 2, 2);
        assertThat(world.move(mover, 600 * sign, 600 * sign).hits())
                .map(hit -> hit.tileColumn() + "," + hit.tileRow())
                .isEqualTo(cells);
    }

    /** A long path is searched in pieces, and from outside the layer those end exactly on the lines between cells. */
    @ParameterizedTest
    @CsvSource({"16, 0", "0.1, 0", "0.1, -7.3", "3.7, 1000"})
    void aLongDiagonalFromOutsideTunnelsThroughNoTile(double size, double corner) {
        TileLayer<String> layer = world.addTiles("tiles", 16, 16, size, size, corner, corner);
        Collider<String> mover = box("P", 0, 0, size / 8, size / 8);
        for (int cell = 0; cell < 256; cell++) {
            layer.setTile(cell % 16, cell / 16, Shape.box(size, size));
            for (int way = 0; way < 4; way++) {
                double dx = size * (way % 2 == 0 ? 40 : -40);
                double dy = size * (way < 2 ? 40 : -40);
                mover.setPosition(
                        corner + size * (cell % 16 + 0.5) - dx / 2, corner + size * (cell / 16 + 0.25) - dy / 2);
                assertThat(world.testMove(mover, dx, dy).hits())
                        .as("cell %d, way %d", cell, way)
                        .hasSize(1);
            }
            layer.clearTile(cell % 16, cell / 16);
        }
    }

    @Test
    void aSolidThatTheMoveStartsInsideIsListedOnce() {
        wall("floor", -50, 8, 100, 50);
        wall("wall", 20, -50, 5, 100);
        wall("ledge", -50, 2, 100, 1).setOneWay(Side.TOP);
        assertMove(world.move(box("P", 0, 0), 20, -1), 10, -1, "floor TOP 0.0", "wall LEFT 0.5");
    }

    @Test
    void hitsCanBeReadInAnyOrderAndCopied() {
        for (int i = 0; i < 20; i++) wall("coin " + i, 20 + i, 0, 1, 10).setSensor(true);
        wall("floor", 0, 10, 100, 1);
        Collider<String> mover = box("P", 0, 0);
        Move<String> move = world.move(mover, 40, 1);
        for (int i : new int[] {7, 20, 20, 1, 3}) {
            assertThat(move.hits().get(i).other().data()).isEqualTo("coin " + (i - 1));
        }
        Move<String> copy = move.copy();
        world.move(mover, -3, -3);
        assertThat(List.of(copy.x(), copy.y(), copy.deflectedDx(), copy.deflectedDy()))
                .containsExactly(40.0, 0.0, 40.0, 0.0);
        assertThat(copy.copy().hits()).hasSize(21).first().returns(Response.SLIDE, Hit::response);
    }

    @Test
    void thePairFilterIsAskedInTheOrderOfAContact() {
        wall("static", 20, 0, 1, 10);
        box("lower", 30, 0);
        Collider<String> mover = box("P", 0, 0);
        box("higher", 50, 0);
        List<String> asked = new ArrayList<>();
        world.setPairFilter((a, b) -> !asked.add(a.data() + " " + b.data()));
        assertMove(world.move(mover, 90, 0), 90, 0);
        assertThat(asked).containsOnly("P static", "lower P", "P higher");
    }

    private Hit<String> onlyHit(Shape shape, double x, double y, double dx, double dy) {
        Collider<String> mover = world.add("P", shape, x, y);
        List<Hit<String>> hits = world.move(mover, dx, dy).copy().hits();
        mover.remove();
        assertThat(hits).hasSize(1);
        return hits.get(0);
    }
}
