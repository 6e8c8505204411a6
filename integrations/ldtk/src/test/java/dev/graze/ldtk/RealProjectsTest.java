package dev.graze.ldtk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Projects that the editor saved, from a folder outside this one: the system property {@code graze.projects} names it.
 */
class RealProjectsTest {
    private static final Path FOLDER = Path.of(System.getProperty("graze.projects", "../../../shared/ldtk-maps"));

    /** A row has the file, the level's index, the layer, a count, the sum of the values, and the box around them. */
    @TestFactory
    Stream<DynamicTest> eachLayerGivesItsExpectedRow() throws IOException {
        Path table = FOLDER.resolve("expected.tsv");
        if (!Files.exists(table)) {
            return Stream.of(dynamicTest(
                    "projects that the editor saved",
                    () -> abort("there is no " + table + "; -Dgraze.projects=FOLDER names another folder")));
        }
        return Files.readAllLines(table).stream().skip(1).map(line -> dynamicTest(line, () -> check(line.split("\t"))));
    }

    private static void check(String[] row) {
        LdtkLevel level = LdtkFile.read(FOLDER.resolve(row[0])).levels().get(Integer.parseInt(row[1]));
        boolean isEntities = row[2].equals("(entities)");
        World<Object> world = Graze.world();
        level.loader()
                .solid(piece ->
                        isEntities ? piece.entity() != null : piece.layer().equals(row[2]))
                .addTo(world);

        List<Aabb> boxes = new ArrayList<>();
        int sum = 0;
        for (Collider<Object> each : world.colliders()) {
            if (each instanceof TileLayer<Object> grid) {
                sum += addCells(grid, boxes);
            } else {
                boxes.add(Aabb.of(each.minX(), each.minY(), each.maxX() - each.minX(), each.maxY() - each.minY()));
            }
        }
        assertThat(new double[] {
                    boxes.size(),
                    sum,
                    boxes.stream().mapToDouble(Aabb::minX).min().orElseThrow(),
                    boxes.stream().mapToDouble(Aabb::minY).min().orElseThrow(),
                    boxes.stream().mapToDouble(Aabb::maxX).max().orElseThrow(),
                    boxes.stream().mapToDouble(Aabb::maxY).max().orElseThrow()
                })
                .containsExactly(
                        Arrays.stream(row, 3, 9)
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(0.5));

        World<Object> whole = Graze.builder().yAxis(YAxis.UP).build();
        level.loader().solid(piece -> true).addTo(whole, LdtkPiece::layer);
        assertThat(whole.colliders().stream().map(Collider::data).distinct().count())
                .isEqualTo(level.layers().stream()
                        .filter(layer -> layer.count() > 0)
                        .count());
    }

    /** Returns the sum of their tags. */
    private static int addCells(TileLayer<?> grid, List<Aabb> boxes) {
        int sum = 0;
        double side = grid.tileWidth();
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                TileLayer.Kind kind = grid.kind(column, row);
                if (kind == null) continue;
                sum += kind.tag();
                boxes.add(Aabb.of(grid.x() + column * side, grid.y() + row * side, side, side));
            }
        }
        return sum;
    }
}
