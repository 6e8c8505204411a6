package dev.graze.examples.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.graze.examples.Run;
import dev.graze.examples.cli.Failure;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingReaderTest {
    private static final String HEADER = "step,id,x,y,width,height\n";
    private static final String GOOD = "1,7,0.5,-2,10,20\n";
    private static final String PLAIN = GOOD + "2,7,1234.5,3,10,20\n";
    private static final List<Row> ROWS =
            List.of(new Row(0, 1, 7, 0.5, -2, 10, 20), new Row(0, 2, 7, 1234.5, 3, 10, 20));

    @TempDir
    Path folder;

    static Stream<String> savedForms() {
        return Stream.of(
                PLAIN,
                PLAIN.strip(),
                HEADER + PLAIN,
                (HEADER + PLAIN).replace("\n", "\r\n"),
                (HEADER + PLAIN).replace("\n", "\r"),
                (HEADER + PLAIN).replace(',', '\t'),
                (HEADER + PLAIN).replace(",", " , "),
                (HEADER + PLAIN).replaceAll("[^,\n]+", "\"$0\""),
                PLAIN.replace(',', ';').replace('.', ','),
                PLAIN.replace(',', '\t').replace('.', ','),
                "sep=;\r\n" + PLAIN.replace(',', ';'),
                "My run\n\n" + PLAIN,
                PLAIN.replace(',', ' '),
                "Run 4 at the gate\n" + ("\n " + PLAIN).replace(",", "   ").replace('.', ','),
                "# step id x (px) y (px) width height\n" + PLAIN.replace(',', ' '),
                "\"Run 4\" at the gate\n" + PLAIN,
                "\"Run 4, take 2\" at the gate\n" + HEADER + PLAIN,
                PLAIN + "\u001A",
                "Level 3, take 2, 2026\n,,,,,\n" + HEADER + "\n" + PLAIN + " \n,,,,,\n",
                "The \"big\" fight; 12\" screen\n" + HEADER + PLAIN,
                "Recording of step, id, x, y, width, height\n" + HEADER + PLAIN,
                "# " + HEADER + PLAIN,
                HEADER + GOOD + HEADER + "2,7,1234.5,3,10,20\n",
                "2,7,1234.5,3,10,20,1,-1,-1,-1\n1,7,0.5,-2,10,20,1,-1,-1,-1\n",
                "1.0,7.0,5e-1,\u22122,+10,20.\n2.000000e+00,7,\"1,234.5\",3,10,20\n",
                "1;7;0,5;-2;10;20\n2;7;1.234,50;3;10;20\n",
                "Note,Height (px),Width,Y,X,ID,Step\n\"a,\nb\",20,10,-2,0.5,7,1\n,20,10,3,1234.5,7,2\n",
                "frame,id,bb_left,bb_top,bb_width,bb_height,conf,x,y,z\n" + PLAIN.replace("\n", ",1,-1,-1,-1\n"));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aFileReadsTheSameHoweverItWasSaved(String text) throws IOException {
        assertThat(RecordingReader.read(file(text)))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("line")
                .isEqualTo(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void unicodeReadsByItsMark(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "\uFEFF" + PLAIN, Charset.forName(charset));

        assertThat(RecordingReader.read(file))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("line")
                .isEqualTo(ROWS);
    }

    @Test
    void aCodePagePlaysUnlessItMustBeGuessed() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "Größe\n" + PLAIN, StandardCharsets.ISO_8859_1);
        assertThat(RecordingReader.read(file)).hasSize(2);

        for (Charset charset : List.of(StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16LE)) {
            Files.writeString(file, "1;1;1\u00A0234;0;1;1", charset);
            assertThatExceptionOfType(Failure.class)
                    .isThrownBy(() -> RecordingReader.read(file))
                    .withMessageContaining("UTF-8");
        }
    }

    @Test
    void aFileTooLargeForTheHeapIsRefusedBeforeItsRowsAreRead() throws IOException, InterruptedException {
        Path file = file("1,1,0,0,1,1\n".repeat(600_000));

        Run.forked("-Xmx48m", "simulate", "--replay", file.toString())
                .assertRefused("a.csv: it does not fit in Java's memory");
    }

    @Test
    void idsThatDoublesCannotTellApartStayApart() throws IOException {
        assertThat(RecordingReader.read(
                        file("-4,9007199254740993,0,0,1,1\n-4,9007199254740992,0,0,1,1\n-4,-3,0,0,1,1")))
                .extracting(Row::id)
                .containsExactly(-3L, 9007199254740992L, 9007199254740993L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1;1;1.030;0;1;1\n1;2;1.000,5;0;1;1", "1,1,\"1,030\",0,1,1\n1,2,\"1,000.5\",0,1,1"})
    void aLaterValueCanShowThatAMarkStandsBetweenThousands(String text) throws IOException {
        assertThat(RecordingReader.read(file(text))).extracting(Row::x).containsExactly(1030.0, 1000.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,1,1.125,0,1,1", "1;1;1,125;0;1;1", "1\t1\t1,125\t0,5\t1\t1"})
    void threeDecimalsAreAFractionWhereNothingSpeaksAgainstIt(String text) throws IOException {
        assertThat(RecordingReader.read(file(text))).extracting(Row::x).containsExactly(1.125);
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                arguments(GOOD + "1,2,\"1\"2,0,1,1", "line 2: a quote is misplaced"),
                arguments("", "there are no rows"),
                arguments("1,1,0,0,1,1,\"a\n2,1,0,0,1,1,b\n3,1,0,0,1,1,c\"\n", "line 1: a quote is not closed"),
                arguments(GOOD + "1,1,0,0,1,1,\"a\n2,1,0,0,1,1,c\"\n", "line 2: a quote is not closed"),
                arguments("frame number id x y w h conf\n1 7 0 0 1 1 1\n", "line 2: the row has fewer columns"),
                arguments("1 1 0\n1 2 0 0 1 1\n", "line 1: y is missing"),
                arguments("Title\n" + HEADER, "there are no rows"),
                arguments("1,1,abc,0,1,1\n" + GOOD, "line 1: x must be a number, but is 'abc'"),
                arguments("one,1,0,0,1,1\n" + GOOD, "line 1: step must be a number"),
                arguments("1,1,0\n" + GOOD, "line 1: y is missing"),
                arguments("1;1;0;0;1;1\n" + PLAIN, "line 1: id is missing"),
                arguments("a,b,c,d,e,f\n" + GOOD, "line 1: the row has no numbers"),
                arguments(HEADER + "s,,px,px,px,px\n" + GOOD, "line 2: the row has no numbers"),
                arguments("step,id,x,y,width\n" + GOOD, "line 1: the header has no column named 'height'"),
                arguments("step,id,x,x,y,width,height\n" + GOOD, "line 1: the header has two columns named 'x'"),
                arguments(GOOD + "1,2,,0,1,1", "line 2: x is empty"),
                arguments(GOOD + "1,2,NaN,0,1,1", "line 2: x must be a number"),
                arguments(GOOD + "1,2,5f,0,1,1", "line 2: x must be a number"),
                arguments(GOOD + "1,2,0,1e999,1,1", "line 2: y must be from -1e12 to 1e12"),
                arguments(GOOD + "1,2,1e12,0,1,1", "line 2: width must be small enough"),
                arguments(GOOD + "1,2,0,0,1,-1", "line 2: height must be at least 0"),
                arguments(GOOD + "1.5,2,0,0,1,1", "line 2: step must be a whole number"),
                arguments(GOOD + "1,1e30,0,0,1,1", "line 2: id must be a whole number that fits in 64 bits"),
                arguments(PLAIN + "\n" + GOOD, "line 4: id 7 is repeated in step 1: it is already on line 1"),
                arguments("1,1,0,0,1,1,\"a\r\nb\nc\"\r\n1,2,x,0,1,1", "line 4: x must be a number"),
                arguments("sep=;\n1;1;0;0;1;1\n1;2;x;0;1;1", "line 3: x must be a number"),
                arguments(GOOD + "1,1,0,0,1,1,\"note\n2,1,0,0,1,1\n", "line 2: a quote is"),
                arguments("1;1;0,5;0;1;1\n1;2;1.234;0;1;1", "line 2: x is '1.234', which could be a fraction"),
                arguments(GOOD + "1,2,\"1,234\",0,1,1", "line 2: x is '1,234', which could be a fraction"),
                arguments("PK\3\4\0\0\0 and so on, as in any archive", "not a text file"));
    }

    @ParameterizedTest
    @MethodSource("badFiles")
    void aBadFileGetsItsLineAndTheCause(String text, String words) throws IOException {
        Path file = file(text);
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> RecordingReader.read(file))
                .withMessageContaining(words);
    }

    @Test
    void aFilePastTheLimitsIsRefused() throws IOException {
        Path file = file(PLAIN);
        assertThat(RecordingReader.read(file, 2)).hasSize(2);
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> RecordingReader.read(file, 1))
                .withMessageContaining("line 2: more rows than the limit of 1");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((256 << 20) + 1);
        }
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> RecordingReader.read(file))
                .withMessageContaining("limit of 256 MiB");
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.csv"), text);
    }
}
