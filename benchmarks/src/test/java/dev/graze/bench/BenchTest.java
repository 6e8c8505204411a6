package dev.graze.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @ParameterizedTest
    @CsvSource({
        "--fast, --fast",
        "--scenes swam, no scene named 'swam'",
        "--scenes a\u001b[2Jb, a?[2Jb",
        "--contenders bump, dyn4j-tree",
        "--suites all, no suite named 'all'",
        "--actors 0, --actors must be from 1",
        "--actors many, 'many'",
        "--write missing.md, no such file",
        "--write pom.xml, <!-- bench:step -->"
    })
    void aBadOptionGetsOneLineAndExitCodeTwo(String arguments, String cause) {
        assertThat(run(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(cause);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void writesWhatItPrintsIntoThePerformancePage(@TempDir Path folder) throws IOException {
        Path page = Files.copy(Path.of("../docs/performance.md"), folder.resolve("performance.md"));
        assertThat(run("--suites", "memory", "--actors", "37", "--write", page.toString()))
                .isZero();
        assertThat(out.toString())
                .contains(
                        " 37 |",
                        "crowd of circles",
                        "`./graze bench --suites memory --actors 37`",
                        System.getProperty("java.version"));
        assertThat(Files.readString(page))
                .contains(out.toString().strip().split("\\R{2}"))
                .contains("<!-- bench:step -->");
    }

    private int run(String... arguments) {
        return Bench.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments);
    }
}
