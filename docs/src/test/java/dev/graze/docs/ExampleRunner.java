package dev.graze.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.docs.Page.Example;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** Compiles and runs the examples of one page, as {@link DocsTest} describes. */
final class ExampleRunner {
    private static final Pattern PROGRAM =
            Pattern.compile("(?ms)^(?:public |final )*class (\\w+).*static void main\\(");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;$");
    private static final String USUAL_IMPORTS = "import dev.graze.api.*; import dev.graze.engine.*;"
            + " import dev.graze.grid.*; import dev.graze.narrow.*; import dev.graze.spi.*; import java.util.*;";

    /** Printed after each block of statements, to tell their outputs apart. */
    private static final String END_OF_BLOCK = "<end of block>";

    private ExampleRunner() {}

    /** Throws an {@link AssertionError} if an example does not compile, throws, or prints something else. */
    static void check(Page page, Path scratch) throws IOException, ReflectiveOperationException {
        List<Example> statements = new ArrayList<>();
        for (Example example : page.examples()) {
            Matcher program = PROGRAM.matcher(example.code());
            if (program.find()) {
                compare(example, run(program.group(1), "\n".repeat(example.line()) + example.code(), scratch));
            } else {
                statements.add(example);
            }
        }
        if (statements.isEmpty()) return;
        String[] outputs = run("Statements", wrap(statements), scratch).split(END_OF_BLOCK, -1);
        assertThat(outputs).as("each block runs to its end").hasSize(statements.size() + 1);
        for (int i = 0; i < statements.size(); i++) compare(statements.get(i), outputs[i]);
    }

    /** Keeps each statement on its line of the page, so that errors name that line. */
    private static String wrap(List<Example> statements) {
        StringBuilder imports = new StringBuilder(USUAL_IMPORTS);
        StringBuilder body = new StringBuilder();
        int line = 0;
        for (Example example : statements) {
            IMPORT.matcher(example.code()).results().forEach(found -> imports.append(found.group()));
            body.append("\n".repeat(example.line() - line))
                    .append(IMPORT.matcher(example.code()).replaceAll(""))
                    .append("System.out.print(\"" + END_OF_BLOCK + "\");");
            line = example.line() + (int) example.code().lines().count();
        }
        return imports + " class Statements { public static void main(String[] args) throws Exception {" + body + "}}";
    }

    private static void compare(Example example, String printed) {
        if (example.output() == null) return;
        assertThat(printed)
                .as("output of the block at line %d", example.line())
                .isEqualToNormalizingNewlines(example.output());
    }

    private static String run(String name, String source, Path scratch)
            throws IOException, ReflectiveOperationException {
        Path folder = Files.createTempDirectory(scratch, name);
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = {
            "-encoding", "UTF-8", "-proc:none", "-cp", System.getProperty("java.class.path"), file.toString()
        };
        if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments) != 0) {
            throw new AssertionError("An example does not compile:\n" + errors.toString(UTF_8));
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return outputOf(loader.loadClass(name).getMethod("main", String[].class));
        }
    }

    private static String outputOf(Method main) throws IllegalAccessException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException e) {
            throw new AssertionError("An example throws " + e.getCause(), e.getCause());
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8);
    }
}
