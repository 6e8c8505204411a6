package dev.graze.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.tiled.TiledException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Headless.class)
class GdxMapsTest {
    private static final String TILESET = "../tilesets/terrain.tsx";

    private final World<String> world = Graze.builder().yAxis(YAxis.UP).build();

    @TempDir
    Path folder;

    /** Like a jar or Android's assets, it knows its entries only by their exact names. */
    private static final class Packed extends FileHandle {
        private final Map<String, byte[]> entries;

        Packed(Map<String, byte[]> entries, File file) {
            super(file, FileType.Classpath);
            this.entries = entries;
        }

        @Override
        public FileHandle parent() {
            return new Packed(entries, super.parent().file());
        }

        @Override
        public FileHandle sibling(String name) {
            return new Packed(entries, super.sibling(name).file());
        }

        @Override
        public InputStream read() {
            if (!entries.containsKey(path())) throw new GdxRuntimeException("no entry " + path());
            return new ByteArrayInputStream(entries.get(path()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Internal, maps/level.tmx",
        "Classpath, maps/level.tmx",
        "Internal, src/test/resources/maps/level.tmx",
        "Internal, ./src/test/resources/tilesets/../maps/level.tmx",
        "Local, src/test/resources/maps/level.tmx",
        "Absolute, ../gdx/src/test/resources/maps/level.tmx"
    })
    void eachTypeOfHandleFindsTheTilesetInAnotherFolder(FileType type, String path) {
        assertHasTheRamp(Gdx.files.getFileHandle(path, type));
    }

    @Test
    void anAbsoluteHandleFindsTheTilesetInAnotherFolder() {
        assertHasTheRamp(Gdx.files.absolute(new File("src/test/resources/maps/level.tmx").getAbsolutePath()));
    }

    @Test
    void anAbsoluteReferenceIsFollowed() {
        FileHandle tileset =
                new FileHandle(folder.resolve("elsewhere/terrain.tsx").toFile());
        Gdx.files.classpath("tilesets/terrain.tsx").copyTo(tileset);
        assertHasTheRamp(saved(levelWith(tileset.path())));
    }

    @ParameterizedTest
    @CsvSource({
        "a/b/level.tmx, ../../c/t.tsx, c/t.tsx",
        "a/b/level.tmx, ..\\c\\t.tsx, a/c/t.tsx",
        "a/level.tmx, ./t.tsx, a/t.tsx",
        "a/level.tmx, ../ab/t.tsx, ab/t.tsx",
        "level.tmx, c/t.tsx, c/t.tsx",
        "level.tmx, ../t.tsx, ../t.tsx"
    })
    void theGamesOwnHandlesGetPathsWithoutDetours(String map, String reference, String tileset) {
        byte[] tiles = Gdx.files.classpath("tilesets/terrain.tsx").readBytes();
        assertHasTheRamp(new Packed(Map.of(map, levelWith(reference).getBytes(), tileset, tiles), new File(map)));
    }

    @Test
    void aMissingMapIsNamed() {
        assertThatThrownBy(() -> GdxMaps.read(Gdx.files.internal("maps/gone.tmx")))
                .isInstanceOf(TiledException.class)
                .hasMessageStartingWith("maps/gone.tmx: ");
    }

    @ParameterizedTest
    @CsvSource({"../gone.tsx", "Q:/gone.tsx"})
    void aMissingTilesetIsNamedAndLeavesTheWorldEmpty(String reference) {
        var loader = GdxMaps.read(saved(levelWith(reference))).loader();
        assertThatThrownBy(() -> loader.addTo(world))
                .isInstanceOf(TiledException.class)
                .hasMessageContainingAll("level.tmx", "gone.tsx");
        assertThat(world.size()).isZero();
    }

    @Test
    void aWalkerLandsOnTheGroundOfAMapInMetres() {
        GdxMaps.read(Gdx.files.internal("maps/level.tmx"))
                .loader()
                .scale(1 / 16f)
                .solid("ground")
                .addTo(world);
        Collider<String> hero = world.add("hero", Shape.box(0.75, 1.5), 1, 4);
        Walker<String> walker = world.newWalker(hero);
        walker.walk(0, -10);
        assertThat(walker.onFloor()).isTrue();
        assertThat(hero.y()).isBetween(1.0, 1.001);
    }

    /** Only the external tileset knows that the tile in column 3 is a ramp. */
    private void assertHasTheRamp(FileHandle map) {
        GdxMaps.read(map).loader().solid("ground").addTo(world);
        assertThat(world.newQuery().point(60, 20)).hasSize(1);
        assertThat(world.newQuery().point(52, 28)).isEmpty();
    }

    private FileHandle saved(String text) {
        FileHandle file = new FileHandle(folder.resolve("maps/level.tmx").toFile());
        file.writeString(text, false, "UTF-8");
        return file;
    }

    private static String levelWith(String tileset) {
        return Gdx.files.classpath("maps/level.tmx").readString("UTF-8").replace(TILESET, tileset);
    }
}
