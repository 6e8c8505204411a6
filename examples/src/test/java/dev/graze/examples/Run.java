package dev.graze.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A finished command, as its user sees it. */
public record Run(int exitCode, String out, String err) {
    /** Runs a command in this JVM. */
    public static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = to(out, err, args);
        return new Run(exitCode, out.toString(), err.toString());
    }

    /** Runs a command in this JVM, for output that is read while it runs. */
    public static int to(StringWriter out, StringWriter err, Object... args) {
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        return Main.run(new PrintWriter(out, true), new PrintWriter(err, true), words);
    }

    /** Runs a command with little output in a JVM of its own. */
    public static Run forked(String jvmOption, String... args) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, jvmOption, "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        // Java announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    /** Returns the values of a successful run's JSON by their paths, such as "/regions/TOP". */
    public Map<String, String> json() {
        assertThat(err).isEmpty();
        assertThat(exitCode).isZero();
        Map<String, String> values = new HashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(out)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                String path = parser.getParsingContext().pathAsPointer().toString();
                if (token.isScalarValue()) values.put(path, parser.getText());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values;
    }

    /** Asserts exit code 2, no output, and one line of error with these words. */
    public void assertRefused(String... words) {
        assertThat(err).startsWith("graze: ").hasLineCount(1).contains(words);
        assertThat(out).isEmpty();
        assertThat(exitCode).isEqualTo(2);
    }
}
