package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.World;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ThreadsTest {
    private static final int ACTORS = 20_000;
    private static final int STEPS = 14;

    private final ExecutorService pool = Executors.newFixedThreadPool(2);
    private final AtomicInteger tasks = new AtomicInteger();
    private final Executor counting = task -> {
        tasks.incrementAndGet();
        pool.execute(task);
    };

    @AfterEach
    void stopThePool() {
        pool.shutdownNow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eventsAreThoseOfOneThread(boolean withCircles) {
        long[] alone = play(Graze.world(), ACTORS, withCircles);
        assertThat(alone).doesNotHaveDuplicates();
        assertThat(play(Graze.builder().executor(counting, 3).build(), ACTORS, withCircles))
                .isEqualTo(alone);
        assertThat(tasks).hasPositiveValue();
    }

    @Test
    void aBusyOrShutDownPoolChangesNothing() {
        long[] alone = play(Graze.world(), ACTORS, false);
        CountDownLatch never = new CountDownLatch(1);
        for (int i = 0; i < 2; i++) {
            pool.submit(() -> {
                never.await();
                return null;
            });
        }
        assertThat(play(Graze.builder().executor(pool, 3).build(), ACTORS, false))
                .isEqualTo(alone);
        pool.shutdownNow();
        assertThat(play(Graze.builder().executor(pool, 3).build(), ACTORS, false))
                .isEqualTo(alone);
    }

    @Test
    void aPoolsOnlyThreadMayStepAWorldThatUsesThatPool() throws Exception {
        ExecutorService single = Executors.newSingleThreadExecutor();
        Future<long[]> events =
                single.submit(() -> play(Graze.builder().executor(single, 2).build(), ACTORS, false));
        assertThat(events.get()).isEqualTo(play(Graze.world(), ACTORS, false));
        single.shutdownNow();
    }

    @Test
    void aSmallWorldNeverUsesThePool() {
        play(Graze.builder().executor(counting, 8).build(), 500, true);
        assertThat(tasks).hasValue(0);
    }

    @Test
    void aBadPositionLateInALargeCallChangesNothing() {
        World<Void> world = Graze.builder().executor(counting, 3).build();
        int[] ids = IntStream.range(0, 3 * ACTORS).toArray();
        for (int id : ids) world.add(null, Shape.box(1, 1), 2 * id, 0);
        long before = world.checksum();
        double[] ys = new double[ids.length];
        ys[ids.length - 2] = Double.NaN;
        assertThatThrownBy(() -> world.setPositions(ids, new double[ids.length], ys, ids.length))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("ys[59998]");
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void theLastOfARepeatedIdWinsWhereverTheRepeatIs() {
        World<Void> world = Graze.builder().executor(counting, 3).build();
        int count = 1 << 15;
        for (int id = 0; id < count / 2; id++) world.add(null, Shape.box(1, 1), 2 * id, 0);
        int[] ids = IntStream.range(0, count).map(i -> i % (count / 2)).toArray();
        double[] xs = IntStream.of(ids).mapToDouble(id -> 2 * id).toArray();
        double[] ys = IntStream.range(0, count)
                .mapToDouble(i -> i < count / 2 ? 7 : 0)
                .toArray();
        world.setPositions(ids, xs, ys, count);
        assertThat(world.colliders().stream().filter(each -> each.y() != 0)).isEmpty();
    }

    @Test
    void fewerThanOneThreadIsRefused() {
        assertThatThrownBy(() -> Graze.builder().executor(pool, 0))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("threads", "0");
    }

    /** Returns a running hash of all events, with their geometry, after each step. */
    private static long[] play(World<Void> world, int actors, boolean withCircles) {
        Random random = new Random(1);
        int side = 22 * (int) Math.sqrt(actors);
        int[] ids = IntStream.range(0, actors).toArray();
        double[] xs = random.doubles(actors, 0, side).toArray();
        double[] ys = random.doubles(actors, 0, side).toArray();
        double[] speeds = random.doubles(actors, -2, 2).toArray();
        for (int id : ids) {
            Shape shape = withCircles && id % 2 == 0 ? Shape.circle(8) : Shape.box(16, 12);
            world.add(null, shape, xs[id], ys[id]).setSensor(id % 50 == 0);
        }
        Folding heard = new Folding();
        world.addListener(heard);
        long[] hashes = new long[STEPS];
        for (int step = 0; step < STEPS; step++) {
            for (int id : ids) xs[id] += step == STEPS / 2 ? 40 * speeds[id] : speeds[id];
            world.setPositions(ids, xs, ys, actors);
            world.step();
            hashes[step] = heard.hash;
        }
        return hashes;
    }

    private static final class Folding implements ContactListener<Void> {
        final Thread caller = Thread.currentThread();
        long hash;

        @Override
        public void begin(Contact<Void> contact) {
            fold(1, contact);
        }

        @Override
        public void stay(Contact<Void> contact) {
            fold(2, contact);
        }

        @Override
        public void end(Contact<Void> contact) {
            fold(3, contact);
        }

        private void fold(int kind, Contact<Void> contact) {
            if (Thread.currentThread() != caller) throw new AssertionError("heard on " + Thread.currentThread());
            hash = 31 * hash
                    + Objects.hash(kind, contact.a().id(), contact.b().id(), contact.depth(), contact.normalX());
        }
    }
}
