package dev.graze.examples.map;

import static dev.graze.examples.map.Maps.objects;
import static dev.graze.examples.map.Maps.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.tiled.TiledFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StrollTest {
    private static final String ROOM = tiles("Room", "#####", "#...#", "#...#", "#...#", "#####");

    @TempDir
    Path folder;

    @Test
    void itStartsInsideARoomAndStopsAtItsWall() throws IOException {
        Stroll stroll = stroll(ROOM);
        assertStandsAt(stroll, 64);
        for (int frame = 0; frame < 50; frame++) stroll.tick(1, false, false);
        assertThat(stroll.body.maxX()).isCloseTo(64, within(1e-6));
    }

    @Test
    void itStartsOnTheRoofOfAMapThatIsFull() throws IOException {
        assertStandsAt(stroll(tiles("Rock", "#####", "#####", "#####", "#####", "#####")), 0);
    }

    @Test
    void itFindsALineFarAway() throws IOException {
        String line = "<object id='1' x='9000000' y='-5000000'><polyline points='0,0 50,0'/></object>";
        assertStandsAt(stroll(objects("Lines", line)), -5_000_000);
    }

    @Test
    void itJumpsOntoALedgeAndDropsThroughIt() throws IOException {
        String ledge = objects("Ledge", "<object id='1' x='16' y='36' width='48' height='2'/>");
        Stroll stroll = stroll(ROOM + ledge, "Ledge");
        assertStandsAt(stroll, 64);
        stroll.tick(0, true, false);
        assertStandsAt(stroll, 36);
        stroll.tick(0, false, true);
        assertStandsAt(stroll, 64);
    }

    @Test
    void itComesBackAfterFallingOff() throws IOException {
        Stroll stroll = stroll(objects("Rock", "<object id='1' y='32' width='16' height='16'/>"));
        for (int frame = 0; frame < 15; frame++) stroll.tick(1, false, false);
        assertThat(stroll.body.minX()).isGreaterThan(16);
        assertStandsAt(stroll, 32);
    }

    private Stroll stroll(String layers, String... oneWay) throws IOException {
        TiledFile map = TiledFile.read(Maps.write(folder, 5, 5, layers));
        LayerOptions options = new LayerOptions();
        options.oneWay = List.of(oneWay);
        return Stroll.in(Level.load(map, options.loaderOf(map), List.of()));
    }

    private static void assertStandsAt(Stroll stroll, double y) {
        for (int frame = 0; frame < 100; frame++) stroll.tick(0, false, false);
        assertThat(stroll.walker.onFloor()).isTrue();
        assertThat(stroll.body.maxY()).isCloseTo(y, within(1e-6));
    }
}
