package dev.graze.ldtk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.UnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Reads the sample project, as it is or with a change. */
final class Projects {
    private Projects() {}

    static String sample(String name) throws IOException {
        try (InputStream bytes = Projects.class.getResourceAsStream("/samples/" + name)) {
            if (bytes == null) throw new IOException("there is no " + name);
            return new String(bytes.readAllBytes(), UTF_8);
        }
    }

    static LdtkFile read(UnaryOperator<String> change) {
        return LdtkFile.read(
                "game.ldtk",
                path -> new ByteArrayInputStream(change.apply(sample(path)).getBytes(UTF_8)));
    }

    static LdtkFile readReplacing(String old, String replacement) {
        return read(text -> text.replace(old, replacement));
    }

    /** The first level: 3 by 2 cells of 16 pixels, at -48, 100. */
    static LdtkLevel cellar() {
        return LdtkFile.readResource("samples/game.ldtk").level("Cellar");
    }

    static void assertRefused(ThrowingCallable action, String... words) {
        assertThatThrownBy(action).isInstanceOf(LdtkException.class).hasMessageContainingAll(words);
    }
}
