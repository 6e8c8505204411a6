package dev.graze.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Keeps the Markdown pages of the project's root and of {@code docs} true. Each block fenced as {@code java} is
 * compiled against the real modules and run.
 *
 * <ul>
 *   <li>A block with a class that has a {@code main} stands alone, as a reader would paste it: with its own imports,
 *       that class first, and no package.
 *   <li>All other blocks of a page are statements. They run in order as one method, so each sees the variables of
 *       those before. Graze's packages and {@code java.util} are imported, and a block may import more.
 *   <li>A block fenced as {@code text} is the exact output of the Java block before it, if between them is nothing,
 *       or one paragraph with the word "prints" or "output".
 *   <li>Relative links and images must exist, and so must the headings that they name.
 * </ul>
 *
 * <p>Line numbers in errors are those of the page.
 */
class DocsTest {
    @TempDir
    Path scratch;

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String folder : List.of("..", "../docs")) {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void examplesRunAndPrintWhatThePageSays(Path file) throws Exception {
        ExampleRunner.check(new Page(file), scratch);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void linksLeadSomewhere(Path file) throws IOException {
        assertThat(new Page(file).brokenLinks()).as("broken links in %s", file).isEmpty();
    }

    @Test
    void aCompileErrorFailsWithItsLineOnThePage() {
        assertFails("# Title\n```java\nint a = 1;\n```\n\n```java\nGraze.planet();\n```", ".java:7:");
    }

    @Test
    void aWholeProgramGetsNoImports() {
        assertFails("```java\nclass A { public static void main(String[] s) { Graze.world(); } }\n```", "not compile");
    }

    @Test
    void anExceptionFails() {
        assertFails("```java\nShape.box(-1, 1);\n```", "IllegalArgumentException");
    }

    @Test
    void anotherOutputFails() {
        assertFails(
                "```java\nint a = 1;\n```\n```java\nSystem.out.println(a);\n```\nIt prints:\n```text\n2\n```",
                "line 4");
        assertFails("```java\nclass A { public static void main(String[] s) {} }\n```\n```text\n2\n```", "line 1");
    }

    @Test
    void missingFilesAndHeadingsAreFound() throws IOException {
        Page page = page("# A `b`, c\n[1](page.md#a-b-c) [2](#d) [3](gone.md) ![4](gone.png) [5](https://example.org)");
        assertThat(page.brokenLinks()).containsExactly("#d", "gone.md", "gone.png");
    }

    private void assertFails(String markdown, String message) {
        assertThatThrownBy(() -> ExampleRunner.check(page(markdown), scratch))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(message);
    }

    private Page page(String markdown) throws IOException {
        return new Page(Files.writeString(scratch.resolve("page.md"), markdown));
    }
}
