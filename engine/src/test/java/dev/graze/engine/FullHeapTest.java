package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class FullHeapTest {
    @Test
    void aPileUpIsRefusedInASmallHeapAndACallThatRunsOutOfMemoryLosesNothing() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process game = new ProcessBuilder(
                        java, "-Xmx96m", "-XX:+UseSerialGC", "-cp", classPath, FullHeapGame.class.getName())
                .redirectErrorStream(true)
                .start();

        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(output.lines())
                .endsWith(
                        "pile-up: refused",
                        "pile-up: refused",
                        "pile-up: refused",
                        "pile-up: refused",
                        "step: failed true, 44851 begins, 1 ends",
                        "step: failed true, 44851 begins, 1 ends",
                        "add: failed true, 32769 colliders, 1 begins",
                        "query: failed true, 20020 found");
    }
}
