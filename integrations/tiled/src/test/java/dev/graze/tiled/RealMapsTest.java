package dev.graze.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.graze.api.Aabb;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Maps that people saved, from a folder outside the project: the system property {@code graze.maps} names it. */
class RealMapsTest {
    private static final Path FOLDER = Path.of(System.getProperty("graze.maps", "../../../shared/tiled-maps"));

    @TestFactory
    Stream<DynamicTest> eachMapGivesItsExpectedRows() throws IOException {
        Path table = FOLDER.resolve("expected.tsv");
        if (!Files.exists(table)) {
            String reason = "there is no " + table + "; -Dgraze.maps=FOLDER names another folder";
            return Stream.of(dynamicTest("maps that people saved", () -> abort(reason)));
        }
        Map<String, List<String[]>> rowsByMap = Files.readAllLines(table).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .map(line -> line.split("\t", -1))
                .collect(Collectors.groupingBy(row -> row[0], LinkedHashMap::new, Collectors.toList()));
        assertThat(rowsByMap).isNotEmpty();
        return rowsByMap.keySet().stream().map(name -> dynamicTest(name, () -> check(name, rowsByMap.get(name))));
    }

    private static void check(String name, List<String[]> rows) {
        TiledFile map = TiledFile.read(FOLDER.resolve(name));
        assertThat(map.layers()).as(name).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) checkRow(map, map.layers().get(i), rows.get(i));
        for (YAxis axis : YAxis.values()) {
            World<TiledLayer> world = Graze.builder().yAxis(axis).build();
            map.loader().addTo(world, MapPiece::layer);
            for (TiledLayer layer : map.layers()) {
                long count = world.colliders().stream()
                        .filter(each -> each.data() == layer)
                        .count();
                if (layer.tileCount() > 0) {
                    assertThat(count).as(name + ", " + layer).isPositive();
                } else {
                    assertThat(count)
                            .as(name + ", " + layer)
                            .isEqualTo(layer.objects().size());
                }
            }
        }
    }

    private static void checkRow(TiledFile map, TiledLayer layer, String[] row) {
        String place = row[0] + ", " + layer;
        assertThat(Stream.of(
                                map.tileWidth(),
                                map.tileHeight(),
                                layer.path(),
                                layer.isTileLayer() ? "tiles" : "objects",
                                layer.tileCount() + layer.objects().size())
                        .map(String::valueOf))
                .as(place)
                .containsExactly(Arrays.copyOfRange(row, 2, 7));
        Aabb box = layer.bounds();
        // The table has boxes only for orthogonal maps.
        if (map.orientation() != TiledFile.Orientation.ORTHOGONAL) return;
        assertThat(box == null).as(place).isEqualTo(row[7].equals("-"));
        if (box == null) return;
        double[] expected =
                Arrays.stream(row, 7, 11).mapToDouble(Double::parseDouble).toArray();
        assertThat(new double[] {box.minX(), box.minY(), box.maxX(), box.maxY()})
                .as(place)
                .containsExactly(expected, within(0.001));
    }
}
