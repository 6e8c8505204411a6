package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.World;
import dev.graze.engine.pair.PairFinder.Way;
import dev.graze.grid.UniformGrid;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which way a step goes in each kind of scene, and what its stats say. {@link KeptPairsTest} checks the results. */
class StepWaysTest {
    private static final int MOVERS = 2000;
    private static final int STEPS = 100;

    private final Random random = new Random(1);
    private final double[] dxs = random.doubles(MOVERS, -2, 2).toArray();
    private final double[] dys = random.doubles(MOVERS, -2, 2).toArray();
    private final Map<Way, Integer> ways = new EnumMap<>(Way.class);
    private int carried;

    @Test
    void moversThatKeepTheirCourseAreServedFromTheCache() {
        play(Graze.world(), 1, false);
        assertThat(ways.get(Way.CACHED)).isGreaterThan(80);
        assertThat(ways.get(Way.REBUILT)).isBetween(5, 15);
        assertThat(carried).isZero();
    }

    @Test
    void moversThatSteerGetEvenSteps() {
        play(Graze.world(), 1, true);
        assertThat(ways).containsExactly(Map.entry(Way.PLAIN, STEPS));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorldThatMostlyRestsTestsOnlyThePairsOfTheAwake(boolean steers) {
        World<Void> world = Graze.world();
        play(world, 50, steers);
        assertThat(ways.get(Way.CACHED)).isGreaterThan(80);
        assertThat(carried).isGreaterThan(95);
        assertThat(world.stats().candidates()).isLessThan(world.stats().contacts() / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void stepsThatAreReplayedAfterEachRestoreAreMostlyServedFromTheCache(int stepsBefore) {
        World<Void> world = populate(Graze.world());
        for (int step = 0; step < 20 + stepsBefore; step++) step(world, 1, false);
        ways.clear();
        for (int frame = 0; frame < 40; frame++) {
            Snapshot confirmed = world.snapshot();
            for (int step = 0; step < 9; step++) step(world, 1, false);
            world.restore(confirmed);
            step(world, 1, false);
        }
        assertThat(ways.get(Way.CACHED)).isGreaterThan(200);
    }

    @Test
    void aGamesOwnBroadphaseIsAskedInEveryStep() {
        play(Graze.builder().broadphase(UniformGrid::new).build(), 1, false);
        assertThat(ways).containsExactly(Map.entry(Way.PLUGIN, STEPS));
    }

    @Test
    void statsAreThoseOfTheLastStepThatSucceeded() {
        World<Void> world = Graze.builder().maxContacts(1).build();
        World.Stats stats = world.stats();
        assertThat(stats).hasToString("Stats[movers=0, candidates=0, contacts=0]");
        Shape ball = Shape.circle(5);
        world.addStatic(null, ball, 0, 0);
        world.add(null, ball, 9, 0);
        Collider<Void> nearMiss = world.add(null, ball, -9, -9);
        world.add(null, ball, 0, 0).setEnabled(false);

        world.step();
        assertThat(stats).isSameAs(world.stats()).hasToString("Stats[movers=2, candidates=2, contacts=1]");
        world.step();
        assertThat(stats).hasToString("Stats[movers=2, candidates=0, contacts=1]");

        nearMiss.setPosition(-9, 0);
        world.add(null, ball, 500, 0);
        assertThatIllegalStateException().isThrownBy(world::step);
        assertThat(List.of(stats.movers(), stats.contacts())).containsExactly(2, 1);
    }

    private void play(World<Void> world, int movingOneIn, boolean steers) {
        populate(world);
        for (int step = 0; step < STEPS; step++) step(world, movingOneIn, steers);
    }

    private World<Void> populate(World<Void> world) {
        Shape box = Shape.box(16, 16);
        for (int i = 0; i < MOVERS; i++) world.add(null, box, random.nextDouble(2000), random.nextDouble(2000));
        return world;
    }

    private void step(World<Void> world, int movingOneIn, boolean steers) {
        for (int id = 0; id < MOVERS; id += movingOneIn) {
            if (steers) dxs[id] = 0.9 * dxs[id] + random.nextDouble(-1, 1);
            Collider<Void> mover = world.collider(id);
            mover.setPosition(mover.x() + dxs[id], mover.y() + dys[id]);
        }
        world.step();
        ways.merge(Internals.lastStep(world).way(), 1, Integer::sum);
        if (Internals.lastStep(world).carriedSleepers()) carried++;
    }
}
