package dev.graze.engine.model;

import dev.graze.api.YAxis;
import dev.graze.engine.model.Action.Kind;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Random games must look the same on a world as on {@link ModelWorld}: events, geometry, lists and ids. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class WorldModelTest {
    @Property(seed = "20261", tries = 400)
    void shortBusyGamesMatchTheModel(
            @ForAll("actions") List<Action> actions,
            @ForAll YAxis axis,
            @ForAll boolean touchingCounts,
            @ForAll("cellSizes") double cellSize,
            @ForAll("crampedStyles") Game.Style style) {
        Comparison comparison = new Comparison(axis, touchingCounts, cellSize, style);
        comparison.play(new Action(Kind.LISTEN, 0, 0, 0));
        actions.forEach(comparison::play);
        comparison.play(new Action(Kind.STEP, 0, 0, 0));
    }

    @Property(seed = "20262", tries = 16, shrinking = ShrinkingMode.OFF)
    void longQuietGamesMatchTheModel(
            @ForAll long seed,
            @ForAll @IntRange(min = 50, max = 200) int count,
            @ForAll YAxis axis,
            @ForAll boolean touchingCounts,
            @ForAll("cellSizes") double cellSize,
            @ForAll("origins") double origin) {
        Random random = new Random(seed + count);
        Game.Style style = new Game.Style((int) (6 * Math.sqrt(count)), origin, 8 * count, seed);
        Comparison comparison = new Comparison(axis, touchingCounts, cellSize, style);
        for (int i = 0; i < count; i++) comparison.play(Action.of(i % 8 == 0 ? Kind.ADD_STATIC : Kind.ADD, random));
        for (Kind kind : List.of(Kind.LISTEN, Kind.LISTEN_LAYERED, Kind.SET_FILTER)) {
            comparison.play(Action.of(kind, random));
        }

        for (int step = 0; step < 220; step++) {
            if (random.nextInt(3) == 0) comparison.play(Action.change(random));
            // One collider never rests, and for a while none does.
            comparison.play(new Action(Kind.NUDGE, 1, random.nextInt(5), random.nextInt(5)));
            if (step >= 110 && step < 130) comparison.play(new Action(Kind.PLACE_MANY, 0, 0, step % 2 * 2));
            comparison.play(Action.of(Kind.STEP, random));
        }
    }

    @Provide
    Arbitrary<List<Action>> actions() {
        Arbitrary<Integer> number =
                Arbitraries.integers().between(0, Action.MAX_NUMBER).withDistribution(RandomDistribution.uniform());
        return Combinators.combine(Arbitraries.of(Kind.WEIGHTED), number, number, number)
                .as(Action::new)
                .list()
                .ofMaxSize(200)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    @Provide
    Arbitrary<Game.Style> crampedStyles() {
        return Combinators.combine(
                        Arbitraries.of(6, 12, 20), origins(), Arbitraries.of(0, 30, 8, 3), Arbitraries.longs())
                .as(Game.Style::new);
    }

    @Provide
    Arbitrary<Double> origins() {
        return Arbitraries.of(0.0, -7.0, -1e6, 9e11);
    }

    @Provide
    Arbitrary<Double> cellSizes() {
        return Arbitraries.of(4.0, 0.001, 0.7, 33.0, 1e9);
    }
}
