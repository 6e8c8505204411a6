package dev.graze.ldtk;

import static dev.graze.ldtk.Projects.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The build gives these tests a heap of 256 MB: a project is refused or loaded, and never exhausts it. */
class LimitsTest {
    private static final String GRID = "'__gridSize':16,'layerDefUid':1,'__cWid':4000,'__cHei':4000,";
    private static final String LEVEL = "{'worldX':0,'worldY':0,'pxWid':1,'pxHei':1,";
    private static final String TILES = layer("'__type':'Tiles','__tilesetDefUid':1,'gridTiles':[@{'px':[0,0],'t':0}]");
    private static final String ENTITY = "{'defUid':1,'px':[0,0],'__pivot':[0,0],'width':1,'height':1}";
    private static final String ENTITIES = layer("'__type':'Entities','entityInstances':[@" + ENTITY + "]");
    private static final IntFunction<String> TILE =
            index -> "{'px':[" + index % 1000 * 16 + "," + index / 1000 * 16 + "],'t':" + index % 50 + "},";

    @TempDir
    Path folder;

    static Stream<Arguments> overALimit() {
        return Stream.of(
                arguments("bytes in all its files", "@", 33 << 10, same(" ".repeat(1024))),
                arguments("nesting", "@", 100_000, same("{'a':")),
                arguments("in a name", "{'identifier':'@'}", 31 << 10, same("a".repeat(1024))),
                arguments("elements", ENTITIES, 400_000, same(ENTITY + ",")),
                arguments("chosen tiles", TILES, 1_000_000, TILE),
                arguments("level files", "@{}", 5000, same(LEVEL + "'externalRelPath':'one.ldtkl'},")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("overALimit")
    void refusesAProjectOverALimit(String limit, String levels, int times, IntFunction<String> part) {
        assertRefused(() -> load(levels, times, part), "game.ldtk", limit);
    }

    @Test
    void loadsProjectsJustWithinTheLimits() throws IOException {
        assertThat(load(
                                layer("'__type':'IntGrid','intGridCsv':[@1]"),
                                4000 * 4000 - 1,
                                index -> index % 16 == 0 ? "1," : "0,")
                        .size())
                .isOne();
        assertThat(load(TILES, 499_999, TILE).size()).isOne();
        assertThat(load(ENTITIES, 49_999, same(ENTITY + ",")).size()).isEqualTo(50_000);
    }

    /** Loads all of a project whose levels have a part repeated in place of their {@code @}. */
    private World<Object> load(String levels, int times, IntFunction<String> part) throws IOException {
        String[] around = ("{'jsonVersion':'1.5.3','defs':{'layers':[{'uid':1}],'entities':[{'uid':1}],"
                        + "'tilesets':[{'uid':1,'tileGridSize':16}]},'levels':[" + levels + "]}")
                .replace('\'', '"')
                .split("@");
        Files.writeString(folder.resolve("one.ldtkl"), "{\"pxWid\":1}");
        try (var out = Files.newBufferedWriter(folder.resolve("game.ldtk"))) {
            out.write(around[0]);
            for (int i = 0; i < times; i++) out.write(part.apply(i).replace('\'', '"'));
            out.write(around[1]);
        }
        World<Object> world = Graze.world();
        LdtkFile.read(folder.resolve("game.ldtk"))
                .levels()
                .get(0)
                .loader()
                .solid(piece -> true)
                .addTo(world);
        return world;
    }

    private static String layer(String content) {
        return LEVEL + "'layerInstances':[{" + GRID + content + "}]}";
    }

    private static IntFunction<String> same(String part) {
        return index -> part;
    }
}
