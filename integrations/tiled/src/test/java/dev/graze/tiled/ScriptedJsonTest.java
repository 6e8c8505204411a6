package dev.graze.tiled;

import static dev.graze.tiled.Maps.assertRefused;
import static dev.graze.tiled.Maps.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Aabb;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JSON as scripts write it, rather than the editor. */
class ScriptedJsonTest {
    @Test
    void aTileNumberMayBeTextOrHaveAPoint() {
        TiledLayer layer = tiles("'0', '1', 1.0").layers().get(0);
        assertThat(layer.tileCount()).isEqualTo(2);
        assertThat(layer.bounds()).isEqualTo(new Aabb(16, 0, 48, 16));
    }

    @ParameterizedTest
    @CsvSource({"null, must be a number", "true, must be a number", "1.5, must be whole", "1e30, tile"})
    void aBadTileNumberIsNamed(String number, String cause) {
        assertRefused(() -> tiles("0, 1, " + number), "line 1", cause);
    }

    @Test
    void aNullDoesNotPassForAMeasureOfZero() {
        assertRefused(() -> object("'x': 1, 'y': 2, 'width': null"), "width must be a number, but is 'null'");
        assertRefused(
                () -> object("'polygon': [{'x': 0, 'y': 0}, {'x': 5, 'y': null}, {'x': 5, 'y': 5}]"),
                "y must be a number, but is 'null'");
    }

    @Test
    void anyOtherNullIsAMissingValue() {
        TiledObject object = object("'x': 1, 'y': 2, 'name': null, 'gid': null")
                .layers()
                .get(0)
                .objects()
                .get(0);
        assertThat(object.name()).isEmpty();
        assertThat(object.tile()).isNull();
    }

    @Test
    void aRefusalDoesNotAdviseOnTheParsersOptions() {
        assertThatThrownBy(() -> object("'x': NaN")).hasMessageEndingWith("'NaN'");
    }

    private static TiledFile tiles(String data) {
        return map("'type': 'tilelayer', 'width': 3, 'height': 1, 'data': [" + data + "]");
    }

    private static TiledFile object(String fields) {
        return map("'type': 'objectgroup', 'objects': [{'id': 1, " + fields + "}]");
    }

    private static TiledFile map(String layer) {
        String json = "{'orientation': 'orthogonal', 'width': 3, 'height': 1, 'tilewidth': 16, 'tileheight': 16,"
                + " 'layers': [{" + layer + "}]}";
        return read(json.replace('\'', '"'));
    }
}
