package dev.graze.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ParallelForTest {
    private final ExecutorService pool = Executors.newFixedThreadPool(3);

    @AfterEach
    void stopThePool() {
        pool.shutdownNow();
    }

    @Test
    void eachItemOfEachJobIsDoneOnce() {
        ParallelFor parallel = new ParallelFor(pool, 4, ParallelFor.DEFAULT_GRAIN);
        for (int size = 0; size < 300; size++) assertDoesEachItemOnce(parallel, size, 1 + size % 16);
    }

    @Test
    void theCallerWaitsForAShareThatAHelperHasClaimed() {
        Thread caller = Thread.currentThread();
        CountDownLatch claimed = new CountDownLatch(1);
        CountDownLatch callerIsDone = new CountDownLatch(1);
        AtomicInteger byHelper = new AtomicInteger();
        new ParallelFor(pool, 2, ParallelFor.DEFAULT_GRAIN).run(2, 2, (share, from, to) -> {
            if (Thread.currentThread() == caller) {
                await(claimed);
                callerIsDone.countDown();
                return;
            }
            claimed.countDown();
            await(callerIsDone);
            LockSupport.parkNanos(20_000_000);
            byHelper.incrementAndGet();
        });
        assertThat(byHelper).hasValue(1);
    }

    @Test
    void aPoolThatNeverGetsRoundToItIsAskedOnceForEachHelper() {
        List<Runnable> queue = new ArrayList<>();
        ParallelFor parallel = new ParallelFor(queue::add, 3, ParallelFor.DEFAULT_GRAIN);
        for (int job = 0; job < 100; job++) assertDoesEachItemOnce(parallel, 100, 8);
        assertThat(queue).hasSize(2);

        queue.forEach(Runnable::run);
        assertDoesEachItemOnce(parallel, 100, 8);
        assertThat(queue).hasSize(4);
    }

    @Test
    void aPoolThatHasDroppedATaskIsAskedAgainInTheEnd() {
        List<Runnable> dropped = new ArrayList<>();
        ParallelFor parallel = new ParallelFor(dropped::add, 2, ParallelFor.DEFAULT_GRAIN);
        for (int job = 0; job < 1500; job++) assertDoesEachItemOnce(parallel, 2, 2);
        assertThat(dropped).hasSize(2);
    }

    @Test
    void aPoolThatRefusesOrRunsTasksInPlaceDoesNoHarm() {
        pool.shutdown();
        assertDoesEachItemOnce(new ParallelFor(pool, 4, ParallelFor.DEFAULT_GRAIN), 100, 8);
        assertDoesEachItemOnce(new ParallelFor(Runnable::run, 4, ParallelFor.DEFAULT_GRAIN), 100, 8);
    }

    @Test
    void whatAShareThrowsIsRethrownOnceTheOthersAreDone() {
        ParallelFor parallel = new ParallelFor(pool, 4, ParallelFor.DEFAULT_GRAIN);
        for (Throwable fault : List.of(new IllegalStateException("share 3"), new OutOfMemoryError("share 3"))) {
            AtomicInteger done = new AtomicInteger();
            assertThatThrownBy(() -> parallel.run(8, 8, (share, from, to) -> {
                        if (share == 3 && fault instanceof Error error) throw error;
                        if (share == 3) throw (RuntimeException) fault;
                        done.incrementAndGet();
                    }))
                    .isSameAs(fault);
            assertThat(done).hasValue(7);
            assertDoesEachItemOnce(parallel, 100, 8);
        }
    }

    @Test
    void littleWorkOrOneThreadMakesOneShare() {
        assertThat(new ParallelFor(pool, 4, ParallelFor.DEFAULT_GRAIN).sharesFor(5_000))
                .isOne();
        assertThat(new ParallelFor(pool, 1, ParallelFor.DEFAULT_GRAIN).sharesFor(1_000_000))
                .isOne();
        assertThat(new ParallelFor(pool, 4, ParallelFor.DEFAULT_GRAIN).sharesFor(1_000_000))
                .isGreaterThanOrEqualTo(4);
    }

    private static void assertDoesEachItemOnce(ParallelFor parallel, int size, int shares) {
        AtomicIntegerArray times = new AtomicIntegerArray(size);
        parallel.run(size, shares, (share, from, to) -> {
            for (int i = from; i < to; i++) times.incrementAndGet(i);
        });
        assertThat(IntStream.range(0, size).filter(i -> times.get(i) != 1)).isEmpty();
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }
}
