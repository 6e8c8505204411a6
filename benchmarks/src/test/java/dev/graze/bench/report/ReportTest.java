package dev.graze.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @TempDir
    Path folder;

    @Test
    void aTableLinesUpItsColumns() {
        Table table = new Table(List.of("Scene", "ms"));
        table.add(List.of("islands", "12.5"));
        assertThat(table).hasToString("| Scene   |   ms |\n| ------- | ---: |\n| islands | 12.5 |\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"0;0", "0.00012345;0.000123", "1;1.00", "9.996;10.0", "320.4;320", "12345678;12,300,000"})
    void figuresKeepThreeDigits(double value, String shown) {
        assertThat(Figures.rounded(value)).isEqualTo(shown);
    }

    @Test
    void replacingASectionLeavesTheRestAlone() throws IOException {
        String rest = "<!-- /bench:a -->\n<!-- bench:b -->\nkept\n<!-- /bench:b -->\n";
        Path file = Files.writeString(folder.resolve("page.md"), "top\n<!-- bench:a -->\nold\n" + rest);
        new Page(file).replace("a", "first\n");
        new Page(file).replace("a", "second\n");
        assertThat(Files.readString(file)).isEqualTo("top\n<!-- bench:a -->\n\nsecond\n\n" + rest);
        assertThat(folder.toFile().list()).containsExactly("page.md");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no marks",
                "<!-- bench:a -->",
                "<!-- /bench:a --><!-- bench:a -->",
                "<!-- bench:a --> text <!-- bench:a --><!-- /bench:a -->"
            })
    void aPageWithBrokenMarksIsRefusedAndUnchanged(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("page.md"), text);
        assertThatIOException()
                .isThrownBy(() -> new Page(file).replace("a", "new"))
                .withMessageContaining("<!-- bench:a -->");
        assertThat(Files.readString(file)).isEqualTo(text);
    }
}
