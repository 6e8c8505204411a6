package dev.graze.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/**
 * Random games must look the same on a world as on {@link Model}. System properties:
 *
 * <ul>
 *   <li>{@code graze.operations}: how many operations to do at least; if it is set, their counts are printed;
 *   <li>{@code graze.seed}: the seed of the first game;
 *   <li>{@code graze.game}: plays only the game of this seed, which a failure names.
 * </ul>
 */
class WorldModelTest {
    private static final long OPERATIONS = Long.getLong("graze.operations", 60_000);

    @Test
    void everyGameMatchesTheModel() {
        Tally tally = new Tally();
        Long game = Long.getLong("graze.game");
        if (game != null) {
            new Match(game, tally).play();
            return;
        }
        for (long seed = Long.getLong("graze.seed", 1); tally.of(Tally.Kind.OPERATION) < OPERATIONS; seed++) {
            new Match(seed, tally).play();
        }
        if (System.getProperty("graze.operations") != null) System.out.print(tally);
        for (Tally.Kind kind : Tally.Kind.values()) {
            if (kind != Tally.Kind.CONTACT_IN_DOUBT && kind != Tally.Kind.DEEPER_IN_A_TANGLE) {
                assertThat(tally.of(kind)).as("%s", kind).isPositive();
            }
        }
        assertThat(tally.of(Tally.Kind.CONTACT_IN_DOUBT)).isLessThan(tally.of(Tally.Kind.CONTACT) / 100);
        assertThat(tally.of(Tally.Kind.DEEPER_IN_A_TANGLE))
                .isLessThanOrEqualTo(1 + tally.of(Tally.Kind.JOINT_PASSED) / 100);
    }
}
