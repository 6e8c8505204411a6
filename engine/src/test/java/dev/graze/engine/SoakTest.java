package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphStats;

/** A long game with churn. {@code -Dgraze.soak=1000000} sets its number of steps. */
class SoakTest {
    private static final int STEPS = Integer.getInteger("graze.soak", 100_000);
    private static final int WARM_UP = 20_000;
    private static final int WEIGHINGS = 10;

    /** A busier moment than any before may still double a small buffer. A leak of a byte per step is more. */
    private static final long SLACK_BYTES = 96 << 10;

    /** By then each collider has been replaced, and so has each result. */
    private static final int LIFETIME = 2100;

    static {
        // JOL reads these once. It needs the first for records and lambdas; the second spares it a debugger process.
        System.setProperty("jol.magicFieldOffset", "true");
        System.setProperty("jol.skipHotspotSAAttach", "true");
    }

    private final Churn game = new Churn();

    @Test
    void memoryStaysFlat() {
        game.play(WARM_UP);
        long[] weights = new long[WEIGHINGS + 1];
        weights[0] = weigh();
        for (int i = 1; i <= WEIGHINGS; i++) {
            game.play(STEPS / WEIGHINGS);
            weights[i] = weigh();
        }
        System.out.println("Bytes after the warm-up, then in " + STEPS + " steps: " + Arrays.toString(weights));
        assertThat(Arrays.stream(weights).max().orElseThrow()).isLessThan(weights[0] + SLACK_BYTES);
        assertThat(new long[] {game.ends, game.hits, game.found, game.rides, game.rollbacks})
                .doesNotContain(0);
    }

    @Test
    void dataIsCollectedWhileTheGameGoesOn() {
        Watched watched = watch(5000);
        game.play(LIFETIME);
        assertThat(watched.size()).isGreaterThan(1000);
        assertThat(watched.survivors()).isEmpty();
    }

    private Watched watch(int steps) {
        Watched watched = new Watched();
        game.onAdd = watched::add;
        game.play(steps);
        game.onAdd = data -> {};
        return watched;
    }

    private long weigh() {
        return GraphStats.parseInstance(game.world, game.query, game.snapshots).totalSize();
    }
}
