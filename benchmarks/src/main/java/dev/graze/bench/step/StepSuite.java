package dev.graze.bench.step;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Totals;
import dev.graze.examples.scene.Scenes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs {@link StepBenchmark} for each chosen scene, size and contender, each in a JVM of its own. */
public final class StepSuite implements Suite {
    private static final List<String> USUAL_SCENES = List.of("swarm", "crowd");
    private static final List<Integer> USUAL_SIZES = List.of(10_000, 100_000);
    private static final List<Integer> ALL_SIZES = List.of(1_000, 10_000, 100_000, 1_000_000);
    private static final int HEADLINE_TURNS = 3;

    private final List<Run> runs = new ArrayList<>();

    /** An empty list leaves that choice to {@code full}. Contenders that are named run even where they are slow. */
    public StepSuite(boolean full, List<String> scenes, List<Integer> actors, List<Contender> contenders) {
        for (String scene : orElse(scenes, full ? Scenes.boxNames() : USUAL_SCENES)) {
            for (Workload workload : workloads(scene, actors, full)) {
                for (Contender contender : orElse(contenders, List.of(Contender.values()))) {
                    if (!contenders.isEmpty() || contender.suits(workload)) runs.add(new Run(workload, contender));
                }
            }
        }
    }

    @Override
    public String name() {
        return "step";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        List<Timing> timings = new ArrayList<>();
        for (Workload workload : runs.stream().map(Run::workload).distinct().toList()) {
            Map<Run, Totals> row = new LinkedHashMap<>();
            for (Run run : turns(workload)) {
                Totals turn = Totals.measure(run.options());
                row.merge(run, turn, Totals::plus);
                progress.accept("%d/%d %s, %s actors, %s: %s ms"
                        .formatted(
                                timings.size() + row.size(),
                                runs.size(),
                                workload.title(),
                                Figures.whole(workload.actors()),
                                run.contender().label(),
                                Figures.rounded(turn.meanTime())));
            }
            row.forEach(
                    (run, sum) -> timings.add(new Timing(workload, run.contender(), sum.meanTime(), sum.meanBytes())));
        }
        return new StepTables(timings).markdown();
    }

    /** The forks of a row, in order. The headline pair alternates, so that a drift in speed falls on both. */
    List<Run> turns(Workload workload) {
        List<Run> row =
                runs.stream().filter(run -> run.workload().equals(workload)).toList();
        List<Run> turns = new ArrayList<>();
        for (int i = 0; i < HEADLINE_TURNS; i++) {
            row.stream().filter(Run::isHeadline).forEach(turns::add);
        }
        row.stream().filter(run -> !run.isHeadline()).forEach(turns::add);
        return turns;
    }

    List<Run> runs() {
        return runs;
    }

    private static List<Workload> workloads(String scene, List<Integer> actors, boolean full) {
        List<Workload> workloads = new ArrayList<>();
        if (scene.equals(Workload.LEVEL)) {
            for (int movers : orElse(actors, List.of(Scenes.defaultActors(scene)))) {
                workloads.add(new Workload(scene, movers, Workload.SMALL_LEVEL));
                workloads.add(new Workload(scene, movers, Scenes.LEVEL_STATICS));
            }
        } else {
            for (int size : orElse(actors, full ? ALL_SIZES : USUAL_SIZES)) workloads.add(new Workload(scene, size, 0));
        }
        return workloads;
    }

    private static <T> List<T> orElse(List<T> chosen, List<T> usual) {
        return chosen.isEmpty() ? usual : chosen.stream().distinct().toList();
    }

    record Run(Workload workload, Contender contender) {
        boolean isHeadline() {
            return contender.isHeadline(workload);
        }

        /** One long iteration gives the plain mean over all steps, however they fall into bursts. */
        private ChainedOptionsBuilder options() {
            return new OptionsBuilder()
                    .include(StepBenchmark.class.getName())
                    .param("scene", workload.scene())
                    .param("actors", Integer.toString(workload.actors()))
                    .param("statics", Integer.toString(workload.statics()))
                    .param("contender", contender.name())
                    .warmupIterations(isHeadline() || contender == Contender.GRAZE ? 2 : 1)
                    .measurementTime(TimeValue.seconds(seconds()));
        }

        /** Longest where steps are slow, so that several bursts fit. */
        private int seconds() {
            if (workload.actors() > 100_000) return contender == Contender.GRAZE ? 3 : 6;
            return isHeadline() || workload.actors() > 10_000 ? 2 : 1;
        }
    }
}
