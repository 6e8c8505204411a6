package dev.graze.bench;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Machine;
import dev.graze.bench.report.Page;
import dev.graze.bench.report.Suite;
import dev.graze.bench.step.Contender;
import dev.graze.bench.step.StepSuite;
import dev.graze.bench.task.AwkwardSuite;
import dev.graze.bench.task.CrowdsSuite;
import dev.graze.bench.task.MovesSuite;
import dev.graze.bench.task.OutlinesSuite;
import dev.graze.bench.task.PhysicsSuite;
import dev.graze.bench.task.QueriesSuite;
import dev.graze.bench.task.RollbackSuite;
import dev.graze.bench.task.SavingSuite;
import dev.graze.bench.task.ShapesSuite;
import dev.graze.bench.task.ThreadsSuite;
import dev.graze.examples.scene.Scenes;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code graze bench} command. Tables go to standard output, and progress to standard error. */
@Command(
        name = "graze bench",
        sortOptions = false,
        description = "Measures Graze beside other libraries, and prints Markdown tables.")
public final class Bench implements Callable<Integer> {
    private static final int MOST_ACTORS = 10_000_000;

    /** The section of the page that says how and where all the others were measured. */
    private static final String MACHINE = "machine";

    @Option(names = "--full", description = "Run every suite and every scene, some in several sizes.")
    private boolean full;

    @Option(
            names = "--suites",
            split = ",",
            paramLabel = "NAME",
            description = "step (default), frame, memory, queries, shapes, moves, crowds, outlines, threads,"
                    + " rollback, saving, dyn4j, awkward.")
    private List<String> suites = new ArrayList<>();

    @Option(
            names = "--scenes",
            split = ",",
            paramLabel = "NAME",
            description = "Scenes of graze simulate, for step. Default: wander,circles,spinners.")
    private List<String> scenes = new ArrayList<>();

    @Option(names = "--actors", split = ",", paramLabel = "N", description = "Sizes. Default: 10000.")
    private List<Integer> actors = new ArrayList<>();

    @Option(
            names = "--contenders",
            split = ",",
            paramLabel = "NAME",
            description = "graze, jts, dyn4j-tree, dyn4j-sap, jbox2d, hash-grid. Default: all that suit the size.")
    private List<String> contenders = new ArrayList<>();

    @Option(names = "--write", paramLabel = "FILE", description = "Also replace each suite's marked section of FILE.")
    private @Nullable Path page;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    private Bench() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        // JOL prints notices, which do not belong among the tables.
        System.setOut(System.err);
        System.exit(run(out, err, args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Bench())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((fault, given) -> fail(err, fault.getMessage(), ExitCode.USAGE))
                .setExecutionExceptionHandler((fault, line, parsed) -> fail(err, causeOf(fault), ExitCode.SOFTWARE))
                .execute(args);
    }

    @Override
    public Integer call() throws IOException, RunnerException {
        List<Suite> chosen = chooseSuites();
        for (Suite suite : chosen) checkPage(suite.name());
        checkPage(MACHINE);
        for (Suite suite : chosen) {
            publish(suite.name(), suite.measure(spec.commandLine().getErr()::println));
        }
        publish(MACHINE, "Measured by `" + command() + "` on " + Machine.describe() + ".\n");
        return ExitCode.OK;
    }

    private void publish(String section, String markdown) throws IOException {
        spec.commandLine().getOut().println(markdown);
        if (spec.commandLine().getOut().checkError()) throw new IOException("cannot write to standard output");
        if (page != null) new Page(page).replace(section, markdown);
    }

    private List<Suite> chooseSuites() {
        for (int count : actors) {
            if (count < 1 || count > MOST_ACTORS) {
                throw refusal("--actors must be from 1 to " + Figures.whole(MOST_ACTORS) + ", but is " + count);
            }
        }
        List<Contender> named = choose("contender", contenders, List.of(Contender.values()), Contender::label);
        Suite step =
                StepSuite.steps(full, choose("scene", scenes, Scenes.boxNames(), Function.identity()), actors, named);
        List<Suite> all = List.of(
                step,
                StepSuite.frames(full, actors, named),
                new MemorySuite(actors),
                new QueriesSuite(),
                new ShapesSuite(),
                new MovesSuite(),
                new CrowdsSuite(),
                new OutlinesSuite(),
                new ThreadsSuite(),
                new RollbackSuite(),
                new SavingSuite(),
                new PhysicsSuite(),
                new AwkwardSuite());
        if (!suites.isEmpty()) return choose("suite", suites, all, Suite::name);
        return full ? all : List.of(step);
    }

    private <T> List<T> choose(String kind, List<String> names, List<T> known, Function<T, String> nameOf) {
        List<String> knownNames = known.stream().map(nameOf).toList();
        for (String name : names) {
            if (!knownNames.contains(name)) {
                throw refusal(
                        "there is no " + kind + " named '" + name + "': choose from " + String.join(", ", knownNames));
            }
        }
        return names.stream()
                .distinct()
                .map(name -> known.get(knownNames.indexOf(name)))
                .toList();
    }

    private void checkPage(String section) {
        if (page == null) return;
        try {
            new Page(page).check(section);
        } catch (IOException fault) {
            throw refusal("cannot write " + page + ": " + fault.getMessage());
        }
    }

    /** The command that repeats these measurements. It leaves out the page, whose path is the caller's own. */
    private String command() {
        return "./graze bench" + (full ? " --full" : "") + option("--suites", suites) + option("--scenes", scenes)
                + option("--actors", actors) + option("--contenders", contenders);
    }

    private static String option(String name, List<?> values) {
        if (values.isEmpty()) return "";
        return values.stream().map(String::valueOf).collect(Collectors.joining(",", " " + name + " ", ""));
    }

    private ParameterException refusal(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** JMH wraps what a benchmark threw, and attaches it as a suppressed exception. */
    private static String causeOf(Throwable fault) {
        if (fault.getCause() != null) return causeOf(fault.getCause());
        return fault.getSuppressed().length > 0 ? causeOf(fault.getSuppressed()[0]) : fault.toString();
    }

    private static int fail(PrintWriter err, @Nullable String message, int exitCode) {
        err.println("graze bench: " + String.valueOf(message).replaceAll("\\p{Cc}", "?"));
        return exitCode;
    }
}
