package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What rests on or sinks into a surface of many parts feels the surface, never the joints. */
class SeamsTest extends WorldFixture {
    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final double[] DEPTHS = {0, 0.001, 0.125, 0.4};

    @ParameterizedTest
    @ValueSource(doubles = {16, 1, 0.1, 1.0 / 3})
    void aTileFloorPointsUp(double size) {
        TileLayer<String> layer = world.addTiles("floor", 12, 2, size, size, -size, 7 * size);
        for (int cell = 0; cell < 24; cell++) layer.setTile(cell % 12, cell / 12, Shape.box(size, size));
        checkSurface(size, 0, 7 * size, 0, 0, -1);
        assertThat(world.contacts()).allMatch(contact -> contact.side() == Side.TOP);
    }

    @Test
    void aFloorOfCompoundPartsPointsUp() {
        world.addStatic(
                "floor",
                Shape.compound(IntStream.range(-1, 11)
                        .mapToObj(i -> Shape.box(1, 2).translated(i, 0))
                        .toArray(Shape[]::new)),
                0,
                0);
        checkSurface(1, 0, 0, 0, 0, -1);
    }

    @Test
    void aCornerInTheNookOfAConcavePolygonOnlyTouches() {
        Shape bracket = Shape.polygon(0, 0, 2, 0, 2, 3, 5, 3, 5, 5, 0, 5);
        world.addStatic("bracket", bracket, 0, 0);
        for (Shape shape : List.of(bracket.translated(2, -2), Shape.triangle(2, 3, 10, 3, 10, -1))) {
            Collider<String> nested = world.add("nested", shape, 0, 0);
            world.step();
            assertThat(world.contacts()).extracting(Contact::depth).containsExactly(0.0);
            nested.setSensor(true);
            world.step();
            assertThat(world.contacts()).isEmpty();
            nested.remove();
        }
    }

    @Test
    void theFlatSideOfAConcavePolygonPointsUp() {
        world.addStatic("comb", Shape.polygon(-2, 0, 12, 0, 12, 5, 8, 2, 7, 5, 5, 2, 4, 5, 3, 2, -2, 5), 0, 0);
        checkSurface(1, 0, 0, 0, 0, -1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {16, 0.1})
    void aRampOfTrianglesHasOneNormal(double size) {
        TileLayer<String> layer = world.addTiles("ramp", 12, 12, size, size, 0, 0);
        for (int column = 0; column < 12; column++) {
            layer.setTile(column, column, Shape.triangle(0, 0, size, size, 0, size));
            for (int row = column + 1; row < 12; row++) layer.setTile(column, row, Shape.box(size, size));
        }
        checkSurface(size, 0, 0, 1, DIAGONAL, -DIAGONAL);
    }

    @Test
    void inAnInnerCornerTheDeeperSurfaceWinsAndThenTheFloor() {
        TileLayer<String> layer = world.addTiles("room", 4, 4, 16, 16, -16, -48);
        for (int i = 0; i < 4; i++) {
            layer.setTile(i, 3, Shape.box(16, 16));
            layer.setTile(0, i, Shape.box(16, 16));
        }
        for (Shape shape : List.of(Shape.box(10, 10), Shape.box(16, 16), Shape.circle(5), Shape.circle(16))) {
            Collider<String> mover = world.add("mover", shape, 0, 0);
            for (int i = 0; i < 16; i++) {
                int inWall = i % 4;
                int inFloor = i / 4;
                mover.setPosition(-inWall - shape.minX(), inFloor - shape.maxY());
                check(mover, inWall > inFloor ? 1 : 0, inWall > inFloor ? 0 : -1, Math.max(inWall, inFloor));
            }
            mover.remove();
        }
    }

    /** The surface passes through (x, y) with a slope. Each shape's deepest point is led along it. */
    private void checkSurface(double size, double x, double y, double slope, double normalX, double normalY) {
        for (Shape shape : List.of(
                Shape.box(size, size),
                Shape.box(size / 4, 2 * size),
                Shape.box(2.5 * size, size / 2),
                Shape.circle(size / 2),
                Shape.circle(1.5 * size))) {
            Collider<String> mover = world.add("mover", shape, 0, 0);
            double tipX = shape.isBox() ? 0 : -normalX * shape.maxX();
            double tipY = shape.isBox() ? shape.maxY() : -normalY * shape.maxY();
            for (int i = 0; i < 64; i++) {
                double along = size * (3 + i / 16.0);
                double atX = x + along - tipX;
                double atY = y + slope * along - tipY;
                for (double depth : DEPTHS) {
                    mover.setPosition(atX - normalX * depth * size, atY - normalY * depth * size);
                    check(mover, normalX, normalY, depth * size);
                }
                Hit<String> hit = world.newQuery().ignore(mover).cast(shape, atX, atY - size, 0, 2 * size);
                assertThat(new double[] {hit.normalX(), hit.normalY(), hit.time()})
                        .as("%s falling to %s, %s", shape, atX, atY)
                        .containsExactly(new double[] {normalX, normalY, 0.5}, within(1e-9));
                assertThat(world.newQuery().ignore(mover).cast(shape, atX, atY, size, slope * size))
                        .as("%s sliding from %s, %s", shape, atX, atY)
                        .isNull();
            }
            mover.remove();
        }
    }

    private void check(Collider<String> mover, double normalX, double normalY, double depth) {
        world.step();
        String where = mover.shape() + " at " + mover.x() + ", " + mover.y();
        assertThat(mover.contacts()).as(where).hasSize(1);
        Contact<String> back = mover.contacts().get(0).b().contacts().get(0);
        assertThat(mover.distanceTo(back.pointX(), back.pointY())).as(where).isCloseTo(0, within(1e-9));
        Contact<String> contact = mover.contacts().get(0);
        assertThat(new double[] {contact.normalX(), contact.normalY(), contact.depth()})
                .as(where)
                .containsExactly(new double[] {normalX, normalY, depth}, within(1e-9));
    }
}
