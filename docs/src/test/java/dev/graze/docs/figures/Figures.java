package dev.graze.docs.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Query;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.picture.Look;
import dev.graze.examples.picture.Palette;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Redraws the pictures in {@code docs/images}, one a method, and checks that each shows what its page says. It rewrites
 * files, so its name keeps it out of the build. To run it:
 *
 * <pre>mvn -Dquick -pl docs -am test -Dtest=Figures -Dsurefire.failIfNoSpecifiedTests=false</pre>
 */
class Figures {
    private static final Look FOUND = Look.tinted(Palette.of(Side.RIGHT));
    private static final Shape CUP =
            Shape.polygon(-32, -26, -16, -26, -16, 10, 16, 10, 16, -26, 32, -26, 32, 26, -32, 26);

    private final World<String> world = Graze.world();
    private final Query<String> query = world.newQuery();

    @Test
    void kinds() throws IOException {
        Shape weight = Shape.circle(13);
        world.add("box", Shape.box(56, 44), 20, 33);
        world.add("circle", Shape.circle(26), 135, 55);
        world.add("triangle", Shape.triangle(0, 0, 60, 0, 60, -48), 192, 79);
        world.add("segment", Shape.segment(0, 0, 48, -48), 288, 79);
        world.add("capsule", Shape.capsule(0, -18, 0, 18, 16), 392, 55);
        world.add("polygon", CUP, 475, 55);
        world.add(
                "compound",
                Shape.compound(
                        Shape.box(44, 10).translated(-22, -5), weight.translated(-24, 0), weight.translated(24, 0)),
                570,
                55);
        world.add("rotated box", Shape.box(52, 36), 654, 24).setRotation(0.5);
        Figure figure = new Figure(125);
        figure.draw(world);
        for (Collider<String> shown : world.colliders()) {
            figure.dot(shown.x(), shown.y());
            figure.label(shown.data(), (int) (shown.minX() + shown.maxX()) / 2, 112);
        }
        assertThat(CUP.partCount()).isGreaterThan(1);
        figure.save("shapes");
    }

    @Test
    void contacts() throws IOException {
        Shape block = Shape.box(60, 30);
        world.addStatic("ramp", Shape.triangle(0, 0, 140, 0, 140, -70), 20, 120);
        world.add("ball", Shape.circle(26), 80, 66);
        world.addStatic("ledge", Shape.box(90, 30), 200, 90);
        world.add("crate", Shape.box(70, 50), 250, 40);
        world.addStatic("post", Shape.circle(30), 410, 88);
        world.add("spike", Shape.triangle(0, 0, 56, -36, 56, 16), 432, 78);
        world.addStatic("floor", Shape.compound(block, block.translated(60, 0)), 560, 90);
        world.add("foot", Shape.box(40, 56), 583, 44);
        world.step();
        Figure figure = new Figure(155);
        figure.draw(world);
        figure.label("on a slope", 90, 143);
        figure.label("middle of a stretch", 255, 143);
        figure.label("a corner inside", 430, 143);
        figure.label("no normal from a seam", 620, 143);
        assertThat(world.contacts())
                .extracting(Contact::side)
                .containsExactly(Side.TOP, Side.TOP, Side.RIGHT, Side.TOP);
        figure.save("shape-contacts");
    }

    @Test
    void tiles() throws IOException {
        TileLayer<String> level = world.addTiles("level", 17, 4, 40, 40, 20, 10);
        Shape block = Shape.box(40, 40);
        for (int column = 0; column < 17; column++) level.setTile(column, 3, block);
        level.setTile(4, 2, Shape.triangle(0, 40, 40, 0, 40, 40));
        level.setTile(5, 2, block);
        level.setTile(6, 2, Shape.box(40, 20).translated(0, 20));
        level.setTile(9, 2, Shape.capsule(20, -30, 20, 24, 16));
        level.setTile(14, 2, block);
        world.add("hero", Shape.box(50, 56), 45, 74);
        world.add("ball", Shape.circle(20), 186, 97);
        world.step();
        Figure figure = new Figure(200);
        figure.draw(world);
        Shape blast = Shape.circle(38);
        List<Tile<String>> found = query.tiles(blast, 560, 112);
        for (Tile<String> tile : found) figure.shape(block, 20 + 40 * tile.column(), 10 + 40 * tile.row(), FOUND);
        figure.ghost(blast, 560, 112);
        figure.label("one contact per mover", 140, 190);
        figure.label("a tile that overhangs", 400, 190);
        figure.label("query.tiles", 560, 190);
        assertThat(world.contacts()).hasSize(2);
        assertThat(found).hasSize(4);
        figure.save("tiles");
    }

    @Test
    void areas() throws IOException {
        for (int left = 0; left < 720; left += 240) {
            world.add("", Shape.box(44, 30), left + 30, 20);
            world.add("", Shape.circle(18), left + 140, 32);
            world.add("", Shape.triangle(0, 0, 50, 0, 25, -40), left + 40, 125);
            world.add("", Shape.capsule(0, 0, 30, -20, 10), left + 165, 112);
        }
        List<Collider<String>> found = new ArrayList<>(query.box(60, 36, 76, 36));
        found.addAll(query.circle(375, 75, 42));
        found.addAll(query.nearest(565, 70, 2, Double.POSITIVE_INFINITY));
        Figure figure = new Figure(160);
        figure.draw(world, (collider, style) -> found.contains(collider) ? FOUND : Look.of(style));
        figure.ghost(Shape.box(76, 36), 60, 36);
        figure.ghost(Shape.circle(42), 375, 75);
        figure.dot(565, 70);
        figure.label("box", 120, 150);
        figure.label("circle", 360, 150);
        figure.label("nearest, k = 2", 600, 150);
        assertThat(found).extracting(Collider::id).containsExactly(0, 1, 5, 7, 8, 10);
        figure.save("query-areas");
    }

    @Test
    void paths() throws IOException {
        for (int top = 0; top < 210; top += 70) {
            world.addStatic("", Shape.circle(24), 290, top + 46);
            world.addStatic("", Shape.triangle(0, 0, 70, 0, 70, -50), 400, top + 62);
            world.addStatic("", Shape.box(40, 50), 580, top + 12);
        }
        Figure figure = new Figure(215);
        figure.draw(world);
        Hit<String> first = query.ray(100, 34, 700, 34);
        figure.line(100, 34, first.x(), first.y());
        figure.hit(first);
        figure.line(100, 104, 700, 104);
        List<Hit<String>> all = query.rayAll(100, 104, 700, 104);
        assertThat(all).hasSize(3);
        all.forEach(figure::hit);
        Shape crate = Shape.box(30, 30).translated(-15, -15);
        Hit<String> cast = query.cast(crate, 100, 174, 600, 0);
        figure.ghost(crate, 100, 174);
        figure.ghost(crate, cast.x(), cast.y());
        figure.line(100, 174, cast.x(), cast.y());
        figure.dot(cast.x(), cast.y());
        List<String> names = List.of("ray", "rayAll", "cast");
        for (int row = 0; row < names.size(); row++) {
            figure.dot(100, 34 + 70 * row);
            figure.label(names.get(row), 45, 38 + 70 * row);
        }
        figure.save("query-paths");
    }

    @Test
    void responses() throws IOException {
        Figure figure = new Figure(185);
        Shape ball = Shape.circle(11);
        List<String> ends = new ArrayList<>();
        for (Response response : Response.values()) {
            int left = 144 * response.ordinal();
            world.clear();
            world.addStatic("wall", Shape.box(14, 145), left + 76, 10);
            Move<String> move = world.move(world.add("ball", ball, left + 20, 30), 96, 96, (a, b) -> response);
            figure.draw(world);
            figure.ghost(ball, left + 20, 30);
            path(figure, left + 20, 30, move);
            figure.label(response.name(), left + 72, 175);
            ends.add(Math.round(move.x() - left) + " " + Math.round(move.y()) + " "
                    + move.hits().size());
        }
        assertThat(ends).containsExactly("65 126 1", "65 75 1", "14 126 1", "116 126 1", "116 126 0");
        figure.save("responses");
    }

    /** Draws the way of a move, with a dot at each hit. */
    private static void path(Figure figure, double startX, double startY, Move<String> move) {
        double x = startX;
        double y = startY;
        for (Hit<String> hit : move.hits()) {
            figure.line(x, y, hit.x(), hit.y());
            x = hit.x();
            y = hit.y();
            figure.dot(x, y);
        }
        figure.line(x, y, move.x(), move.y());
    }
}
