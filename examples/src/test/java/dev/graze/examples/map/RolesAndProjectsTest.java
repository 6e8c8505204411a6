package dev.graze.examples.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The map command on LDtk projects, and with roles that go by pieces. */
class RolesAndProjectsTest {
    private static final Path PROJECT = Path.of("../docs/maps/game.ldtk");

    @TempDir
    Path folder;

    @Test
    void aProjectShowsItsFirstLevelOrTheOneAskedFor() {
        assertThat(Run.of("map", PROJECT).out()).contains("Yard", "1 collider from (0, 0) to (320, 144)");
        for (String level : List.of("Vault", "2")) {
            assertThat(Run.of("map", PROJECT, "--level", level).out()).contains("from (320, 0) to (448, 144)");
        }
        Run unknown = Run.of("map", PROJECT, "--level", "Roof");
        assertThat(unknown.exitCode()).isEqualTo(2);
        assertThat(unknown.err()).hasLineCount(1).contains("Roof", "Yard", "Vault");
    }

    @Test
    void aRoleMayGoByValueClassOrField() {
        assertThat(Run.of("map", PROJECT, "--solid-if", "value=3").out())
                .contains("1 collider from (144, 48) to (192, 64)");
        assertThat(Run.of("map", PROJECT, "--solid-if", "class=water").out())
                .contains("1 collider from (256, 112) to (288, 128)");
        assertThat(Run.of("map", PROJECT, "--solid-if", "property=worth:10").out())
                .contains("1 collider from (164, 32) to (172, 40)");
        assertThat(Run.of("map", PROJECT, "--sensor-if", "value=2", "--one-way-if", "value=3")
                        .out())
                .contains("3 colliders");
        Run.of("map", PROJECT, "--solid-if", "colour=red").assertRefused("colour=red");
    }

    @Test
    void aRoleMayGoByATiledPiecesClassOrProperty() throws IOException {
        Path map = Maps.write(
                folder,
                3,
                2,
                Maps.objects(
                        "Things",
                        "<object type='crate' width='4' height='4'/>"
                                + "<object x='8' width='2' height='2'>"
                                + "<properties><property name='hard' value='true'/></properties></object>"
                                + "<object x='20' width='2' height='2'>"
                                + "<properties><property name='hard' value='false'/></properties></object>"));
        assertThat(Run.of("map", map, "--solid-if", "class=crate").out()).contains("1 collider from (0, 0) to (4, 4)");
        assertThat(Run.of("map", map, "--solid-if", "property=hard").out())
                .contains("1 collider from (8, 0) to (10, 2)");
        Run.of("map", map, "--level", "1").assertRefused("--level");
    }

    @Test
    void theNamesLineUpBesideALayerWithEveryRole() throws IOException {
        String things = "<object width='4' height='4'/><object type='coin' width='4' height='4'/>"
                + "<object type='ledge' width='4' height='4'/>";
        Path map = Maps.write(folder, 1, 1, Maps.tiles("Ground", "#") + Maps.objects("Things", things));
        Run run = Run.of("map", map, "--sensor-if", "class=coin", "--one-way-if", "class=ledge");
        assertThat(run.out().lines())
                .contains(
                        "           1 tile  solid                 Ground",
                        "        3 objects  solid+sensor+one-way  Things");
    }

    @Test
    void aFolderIsCalledAFolder() {
        assertThat(Run.of("map", folder).err()).contains("folder");
    }
}
