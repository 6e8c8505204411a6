package dev.graze.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import dev.graze.api.Collider;
import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Writes small maps, and says what they become in a world. */
final class Maps {
    /** Tile 0 with a triangle that no flip maps onto itself: (1, 2), (7, 2), (1, 5). */
    static final String TRIANGLE = "<tile id='0'><objectgroup><object x='1' y='2'><polygon points='0,0 6,0 0,3'/>"
            + "</object></objectgroup></tile>";

    private Maps() {}

    /** A map of 4 by 3 cells of 16 pixels. */
    static String tmx(String body) {
        return "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>" + body + "</map>";
    }

    static String tileset(int width, int height, String attributes, String body) {
        return "<tileset firstgid='1' name='set' tilewidth='" + width + "' tileheight='" + height + "' " + attributes
                + ">" + body + "</tileset>";
    }

    static String objects(String body) {
        return "<objectgroup name='things'>" + body + "</objectgroup>";
    }

    /** A layer of 4 by 3 cells, which is empty after those given. */
    static String cells(String name, long... gids) {
        String csv =
                Arrays.stream(Arrays.copyOf(gids, 12)).mapToObj(Long::toString).collect(Collectors.joining(","));
        return "<layer name='" + name + "' width='4' height='3'><data encoding='csv'>" + csv + "</data></layer>";
    }

    /** Reads a map as {@code level.tmx}, beside other files that are given as paths and texts in turns. */
    static TiledFile read(String map, String... others) {
        Map<String, String> files = new HashMap<>(Map.of("level.tmx", map));
        for (int i = 0; i < others.length; i += 2) files.put(others[i], others[i + 1]);
        return TiledFile.read("level.tmx", path -> {
            if (!files.containsKey(path)) throw new IOException("there is no " + path);
            return new ByteArrayInputStream(files.get(path).getBytes(UTF_8));
        });
    }

    static String sample(String name) throws IOException {
        try (InputStream bytes = Maps.class.getResourceAsStream("/samples/" + name)) {
            if (bytes == null) throw new IOException("there is no " + name);
            return new String(bytes.readAllBytes(), UTF_8);
        }
    }

    static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    /** Returns some bytes, repeated and compressed. */
    static byte[] packed(String compression, byte[] bytes, int times) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(all);
            case "gzip" -> new GZIPOutputStream(all);
            case "zstd" -> new ZstdOutputStream(all);
            default -> all;
        }) {
            for (int i = 0; i < times; i++) out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all.toByteArray();
    }

    static World<Object> load(TiledFile map) {
        World<Object> world = Graze.world();
        map.loader().addTo(world);
        return world;
    }

    /** Takes the vertices of all parts in any order, as "x,y", with "r" and the radius if there is one. */
    static void assertCorners(World<?> world, String expected) {
        assertThat(corners(world)).containsExactlyInAnyOrder(expected.split(" +"));
    }

    static void assertCorners(TiledFile map, String expected) {
        assertCorners(load(map), expected);
    }

    static void assertRefused(ThrowingCallable action, String... words) {
        assertThatThrownBy(action).isInstanceOf(TiledException.class).hasMessageContainingAll(words);
    }

    /** Returns all that a game can see of a map, as text. */
    static String digest(TiledFile map) {
        World<Object> world = Graze.world();
        map.loader().addTo(world, piece -> piece + " " + piece.className() + new TreeMap<>(piece.properties()));
        List<Object> lines = new ArrayList<>(List.of(map.className(), new TreeMap<>(map.properties())));
        for (TiledLayer layer : map.layers()) lines.add(layer + " " + layer.isVisible() + " " + layer.bounds());
        for (Collider<Object> collider : world.colliders()) lines.add(collider.data());
        lines.add(corners(world));
        return lines.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    private static Set<String> corners(World<?> world) {
        Set<String> corners = new TreeSet<>();
        for (Collider<?> collider : world.colliders()) {
            if (collider instanceof TileLayer<?> grid) {
                addTiles(corners, grid);
            } else {
                add(corners, collider.shape(), collider.x(), collider.y());
            }
        }
        return corners;
    }

    private static void addTiles(Set<String> corners, TileLayer<?> grid) {
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                Shape shape = grid.tile(column, row);
                if (shape == null) continue;
                add(corners, shape, grid.x() + column * grid.tileWidth(), grid.y() + row * grid.tileHeight());
            }
        }
    }

    private static void add(Set<String> corners, Shape shape, double x, double y) {
        for (int index = 0; index < shape.partCount(); index++) {
            ConvexPart part = shape.part(index);
            String radius = part.radius() == 0 ? "" : "r" + rounded(part.radius());
            for (int i = 0; i < part.vertexCount(); i++) {
                corners.add(rounded(x + part.x(i)) + "," + rounded(y + part.y(i)) + radius);
            }
        }
    }

    private static String rounded(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
