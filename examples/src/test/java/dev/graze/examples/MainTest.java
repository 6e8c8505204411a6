package dev.graze.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.apache.commons.io.output.ClosedWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "rollback",
                "map ../docs/maps/level.tmx --tsv",
                "simulate --actors 10 --steps 1",
                "dungeon --headless"
            })
    void aCommandFailsWhenItsOutputCannotBeWritten(String command) {
        StringWriter err = new StringWriter();
        int exitCode = Main.run(new PrintWriter(ClosedWriter.INSTANCE), new PrintWriter(err), command.split(" "));
        assertThat(err.toString()).contains("cannot write", "standard output");
        assertThat(exitCode).isEqualTo(2);
    }
}
