package dev.graze.bench.step;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Fork;
import dev.graze.bench.report.Suite;
import dev.graze.examples.scene.Scenes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.util.Statistics;

/** Runs {@link StepBenchmark} for each chosen scene, size and contender, each in a JVM of its own. */
public final class StepSuite implements Suite {
    /** What games do. These rows get the most forks, and the most sizes. */
    private static final List<String> GAME_SCENES = List.of("wander", "circles", "spinners", Workload.FRAME);

    private static final int USUAL = 10_000;
    private static final int LARGE = 100_000;
    private static final int HUGE = 1_000_000;
    private static final int GAME_ROUNDS = 2;

    private final String name;
    private final List<Run> runs = new ArrayList<>();

    private StepSuite(
            String name, boolean full, List<String> scenes, List<Integer> actors, List<Contender> contenders) {
        this.name = name;
        for (String scene : scenes) {
            for (Workload workload : workloads(scene, orElse(actors, sizes(scene, full)))) {
                for (Contender contender : orElse(contenders, List.of(Contender.values()))) {
                    if (!contenders.isEmpty() || contender.suits(workload)) runs.add(new Run(workload, contender));
                }
            }
        }
    }

    /** An empty list leaves that choice to {@code full}. Contenders that are named run even where they are slow. */
    public static StepSuite steps(boolean full, List<String> scenes, List<Integer> actors, List<Contender> contenders) {
        List<String> usual = Scenes.boxNames().stream()
                .filter(scene -> full || GAME_SCENES.contains(scene))
                .toList();
        return new StepSuite("step", full, orElse(scenes, usual), actors, contenders);
    }

    /** Like {@link #steps}, for a game's whole frame. */
    public static StepSuite frames(boolean full, List<Integer> actors, List<Contender> contenders) {
        return new StepSuite(Workload.FRAME, full, List.of(Workload.FRAME), actors, contenders);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Map<Run, Samples> cells = new LinkedHashMap<>();
        List<Run> forks = forks();
        for (int i = 0; i < forks.size(); i++) {
            Run run = forks.get(i);
            RunResult result = Fork.run(run.options());
            Statistics millis = result.getPrimaryResult().getStatistics();
            cells.computeIfAbsent(run, unused -> new Samples()).add(millis, Fork.calls(result), Fork.bytes(result));
            progress.accept("%d/%d %s, %s actors, %s: %s ms"
                    .formatted(
                            i + 1,
                            forks.size(),
                            run.workload().scene(),
                            Figures.whole(run.workload().actors()),
                            run.contender().label(),
                            Figures.rounded(millis.getMean())));
        }
        List<Timing> timings = new ArrayList<>();
        cells.forEach((run, samples) -> timings.add(samples.timing(run)));
        return new StepTable(timings).markdown();
    }

    /** The forks in order. The contenders of a row take turns, so that a drift in the machine's speed falls on all. */
    List<Run> forks() {
        List<Run> forks = new ArrayList<>();
        for (Workload row : runs.stream().map(Run::workload).distinct().toList()) {
            int rounds = GAME_SCENES.contains(row.scene()) && row.actors() <= USUAL ? GAME_ROUNDS : 1;
            for (int round = 0; round < rounds; round++) {
                runs.stream().filter(run -> run.workload().equals(row)).forEach(forks::add);
            }
        }
        return forks;
    }

    private static List<Integer> sizes(String scene, boolean full) {
        if (scene.equals(Workload.LEVEL)) return List.of(Scenes.defaultActors(scene));
        if (full && scene.equals("wander")) return List.of(USUAL, LARGE, HUGE);
        return full && GAME_SCENES.contains(scene) ? List.of(USUAL, LARGE) : List.of(USUAL);
    }

    private static List<Workload> workloads(String scene, List<Integer> sizes) {
        int statics = scene.equals(Workload.LEVEL) ? Scenes.LEVEL_STATICS : 0;
        return sizes.stream().map(size -> new Workload(scene, size, statics)).toList();
    }

    private static <T> List<T> orElse(List<T> chosen, List<T> usual) {
        return chosen.isEmpty() ? usual : chosen.stream().distinct().toList();
    }
}
