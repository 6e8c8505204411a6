package dev.graze.examples;

import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.Text;
import dev.graze.examples.demo.TwoBoxesCommand;
import dev.graze.examples.dungeon.DungeonCommand;
import dev.graze.examples.horde.HordeCommand;
import dev.graze.examples.map.MapCommand;
import dev.graze.examples.rollback.RollbackCommand;
import dev.graze.examples.runner.RunnerCommand;
import dev.graze.examples.simulate.SimulateCommand;
import dev.graze.examples.world.WorldCommand;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code graze.jar}. */
@Command(
        name = "graze",
        description = "Simulations, demos and benchmarks of Graze, a 2D collision engine.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            SimulateCommand.class,
            TwoBoxesCommand.class,
            RunnerCommand.class,
            DungeonCommand.class,
            HordeCommand.class,
            MapCommand.class,
            WorldCommand.class,
            RollbackCommand.class,
            Main.Bench.class
        })
public final class Main {
    /** The exit code of a fault in the program, which must not be taken for a finding of {@code --verify}. */
    private static final int CRASHED = 70;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        // Pictures need no display, and a stale DISPLAY must not stop them.
        boolean windowless =
                (args.length > 0 && args[0].equals("simulate")) || has(args, "--headless") || has(args, "--png");
        if (windowless) System.setProperty("java.awt.headless", "true");
        Charset charset = Charset.defaultCharset();
        // A table is for programs, which must get the same bytes in every locale.
        PrintWriter out = new PrintWriter(System.out, true, has(args, "--tsv") ? StandardCharsets.UTF_8 : charset);
        System.exit(run(out, new PrintWriter(System.err, true, charset), args));
    }

    private static boolean has(String[] args, String option) {
        return Arrays.stream(args).anyMatch(arg -> arg.equals(option) || arg.startsWith(option + "="));
    }

    /** Runs a command and returns its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, given) -> report(err, new Failure(problem)))
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (problem instanceof Failure failure) return report(err, failure);
                    problem.printStackTrace(err);
                    return CRASHED;
                });
        try {
            int exitCode = args.length == 0 ? line.execute("--help") : line.execute(args);
            return exitCode == 0 && out.checkError()
                    ? report(err, new Failure("cannot write to standard output"))
                    : exitCode;
        } catch (OutOfMemoryError e) {
            long heap = Runtime.getRuntime().maxMemory() >> 20;
            String advice = "use fewer actors, or raise it with -Xmx (for ./graze, in JAVA_OPTS)";
            return report(err, new Failure("the scene does not fit in Java's memory of " + heap + " MiB: " + advice));
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int report(PrintWriter err, Failure failure) {
        err.println("graze: " + Text.printable(String.valueOf(failure.getMessage())));
        return failure.exitCode();
    }

    /** The benchmarks have a jar of their own, which the script runs. This puts them in the list of commands. */
    @Command(name = "bench", description = "Measure Graze beside other libraries, with JMH.")
    static final class Bench implements Runnable {
        @Override
        public void run() {
            throw new Failure("the benchmarks are not in this jar: run ./graze bench");
        }
    }
}
