package dev.graze.examples.simulate;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.picture.Pictures;
import dev.graze.examples.scene.Scenes;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code graze simulate}: turns the options into a run, and prints its report. */
@Command(
        name = "simulate",
        description = "Run a scene or a recording without a window, and report on its steps.",
        sortOptions = false,
        sortSynopsis = false,
        footer = "%nExit codes: 0 done, 1 --verify found a difference, 2 bad input or past a limit,%n"
                + "70 an internal error.")
public final class SimulateCommand implements Callable<Integer> {
    private static final String DEFAULT_SCENE = "wander";
    private static final int DEFAULT_STEPS = 600;
    private static final long DEFAULT_SEED = 1;
    private static final int MOST_THREADS = 256;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            completionCandidates = SceneNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: " + DEFAULT_SCENE + ".")
    @Nullable
    String scene;

    @Option(
            names = "--actors",
            paramLabel = "N",
            description = "Moving colliders. Default: 10000; for level 2000, and for horde 5000.")
    @Nullable
    Integer actors;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Steps, warm-up included. Default: " + DEFAULT_STEPS + ", or all of a recording.")
    @Nullable
    Integer steps;

    @Option(names = "--seed", paramLabel = "N", description = "The scene's seed. Default: " + DEFAULT_SEED + ".")
    @Nullable
    Long seed;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Play a recording, with rows of step,id,x,y,width,height, instead of a scene. "
                    + "At most 256 MiB and 5,000,000 rows.")
    @Nullable
    Path replay;

    @Option(
            names = "--cell-size",
            paramLabel = "SIZE",
            description = "A hint for the finest grid, in the scene's units. Default: the grid chooses.")
    @Nullable
    Double cellSize;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that share a step, the caller's included. The events stay the same. Default: 1.")
    int threads = 1;

    @Option(names = "--verify", description = "Compare every step with an all-pairs search.")
    boolean verify;

    @Option(names = "--json", description = "Print the report as JSON.")
    boolean json;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the last step, with contacts coloured by side.")
    @Nullable
    Path png;

    @Option(names = "--gif", paramLabel = "FILE", description = "Draw an animation of up to 100 frames.")
    @Nullable
    Path gif;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the world of the last step, for graze world.")
    @Nullable
    Path save;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        checkOptions();
        // The pool starts threads on demand, so a run on one thread starts none.
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, threads - 1));
        try (OutputFile pngFile = png == null ? null : new OutputFile(png);
                OutputFile gifFile = gif == null ? null : new OutputFile(gif);
                OutputFile saveFile = save == null ? null : new OutputFile(save)) {
            World<Object> world = newWorld(pool);
            Source source = source();
            Simulation simulation = new Simulation(source.scene(), world, source.steps());
            try (Pictures pictures =
                    new Pictures(world, source.name(), source.steps(), source.extent(), pngFile, gifFile)) {
                run(simulation, world, pictures);
                if (saveFile != null) write(world, saveFile);
                pictures.commit();
                if (saveFile != null) saveFile.commit();
            }
            print(new Report(source, simulation, verify));
        } finally {
            pool.shutdown();
        }
        return 0;
    }

    private void checkOptions() {
        if (steps != null && steps < 1) throw new Failure("--steps must be at least 1, but is " + steps);
        if (actors != null && (actors < 1 || actors > Scenes.MAX_ACTORS)) {
            throw new Failure("--actors must be from 1 to " + Scenes.MAX_ACTORS + ", but is " + actors);
        }
        if (cellSize != null && !(cellSize > 0 && Double.isFinite(cellSize))) {
            throw new Failure("--cell-size must be finite and above 0, but is " + cellSize);
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw new Failure("--threads must be from 1 to " + MOST_THREADS + ", but is " + threads);
        }
        if (replay != null && (scene != null || actors != null || seed != null)) {
            throw new Failure("--replay cannot be combined with --scene, --actors or --seed");
        }
        requireDifferent("--png", png, "--gif", gif);
        requireDifferent("--replay", replay, "--png", png);
        requireDifferent("--replay", replay, "--gif", gif);
        requireDifferent("--save", save, "--replay", replay);
        requireDifferent("--save", save, "--png", png);
        requireDifferent("--save", save, "--gif", gif);
    }

    private static void requireDifferent(String option, @Nullable Path file, String other, @Nullable Path otherFile) {
        if (file != null && otherFile != null && OutputFile.isSame(file, otherFile)) {
            throw new Failure(option + " and " + other + " name the same file: " + file);
        }
    }

    private World<Object> newWorld(Executor pool) {
        Graze.Builder builder = Graze.builder().executor(pool, threads);
        return (cellSize == null ? builder : builder.cellSize(cellSize)).build();
    }

    private Source source() {
        if (replay != null) return Source.recording(replay, Objects.requireNonNullElse(steps, Integer.MAX_VALUE));
        return Source.builtIn(
                Objects.requireNonNullElse(scene, DEFAULT_SCENE),
                actors,
                Objects.requireNonNullElse(steps, DEFAULT_STEPS),
                Objects.requireNonNullElse(seed, DEFAULT_SEED));
    }

    private void run(Simulation simulation, World<Object> world, Pictures pictures) {
        List<IntConsumer> observers = new ArrayList<>();
        if (verify) observers.add(Verifier.of(world)::check);
        observers.add(pictures::afterStep);
        PrintWriter err = spec.commandLine().getErr();
        try (Progress progress = Progress.isWanted() ? new Progress(simulation.steps(), err) : null) {
            if (progress != null) observers.add(progress::reach);
            simulation.run(observers);
        }
    }

    /** A scene's data means nothing outside it, so none is saved. */
    private static void write(World<Object> world, OutputFile file) {
        try (OutputStream out = Files.newOutputStream(file.draft())) {
            world.write(out, (bytes, data) -> {});
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private void print(Report report) throws IOException {
        StringWriter text = new StringWriter();
        if (json) report.printJson(new PrintWriter(text));
        else report.printText(new PrintWriter(text));
        // In one piece, so that a reader who wants only the first lines cannot close the pipe halfway.
        spec.commandLine().getOut().print(text);
    }

    /** Lists the scenes for the help. */
    static final class SceneNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Scenes.names().iterator();
        }
    }
}
