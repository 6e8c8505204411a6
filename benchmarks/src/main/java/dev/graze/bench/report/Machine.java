package dev.graze.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Says what a figure was measured on. */
public final class Machine {
    private Machine() {}

    public static String describe() {
        return "%s %s, %s, %s, %d logical processors"
                .formatted(
                        System.getProperty("java.vm.name"),
                        System.getProperty("java.version"),
                        System.getProperty("os.name"),
                        processor(),
                        Runtime.getRuntime().availableProcessors());
    }

    /** Java has no call for the model. Linux has it in a file, and Windows in a variable. */
    private static String processor() {
        String fallback =
                Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), System.getProperty("os.arch"));
        try {
            return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(fallback);
        } catch (IOException notLinux) {
            return fallback;
        }
    }
}
