package dev.graze.internal;

import dev.graze.api.internal.Require;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs the shares of a job on the caller's thread and on a game's executor. Whoever is free claims the next share, and
 * the caller waits only for shares that a running helper has claimed. So a pool that is busy, full or shut down costs
 * speed and nothing else.
 */
public final class ParallelFor {
    /** Waking a thread takes about as long as this many boxes or pairs do, so no share is smaller. */
    public static final int DEFAULT_GRAIN = 8192;
    /** More shares than threads let the caller make up for a helper that comes late. */
    private static final int SHARES_PER_THREAD = 4;

    private static final int MOST_SHARES = 256;
    /** A step is several jobs in a row. A helper waits this long for the next, rather than be woken again. */
    private static final long LINGER_NANOS = 100_000;
    /** An executor may drop a task in silence. After so many jobs without help, one more helper is asked for. */
    private static final int PATIENCE = 1024;

    private final Executor executor;
    private final int threads;
    private final int grain;
    private final Runnable helper = this::help;
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    /** The helpers that are queued or running. It keeps a busy pool's queue from filling up with them. */
    private final AtomicInteger helpers = new AtomicInteger();

    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile @Nullable Thread caller;
    private @Nullable Job job;
    private int size;
    private int shares;
    private int jobsUnaided;

    /** Runs everything on the caller's thread. */
    public ParallelFor() {
        this(Runnable::run, 1, DEFAULT_GRAIN);
    }

    /** Runs on so many threads, the caller's included, in shares of at least {@code grain} boxes or pairs. */
    public ParallelFor(Executor executor, int threads, int grain) {
        this.grain = grain;
        this.executor = Require.present("executor", executor);
        this.threads = requireThreads(threads);
    }

    /** Returns a number of threads, or refuses it. */
    public static int requireThreads(int threads) {
        if (threads < 1) throw Require.refusal("threads", "at least 1", threads);
        return threads;
    }

    /** Returns how many threads may work at once. */
    public int threads() {
        return threads;
    }

    /** Returns into how many shares to cut work that is worth so many boxes or pairs. */
    public int sharesFor(long work) {
        if (threads == 1) return 1;
        return (int) Math.max(1, Math.min(work / grain, Math.min(MOST_SHARES, (long) SHARES_PER_THREAD * threads)));
    }

    /** Returns where a share of so many items starts. */
    public static int startOf(int share, int shares, int size) {
        return (int) ((long) size * share / shares);
    }

    /** Runs all shares of the items from 0 to below a size. What one of them throws is rethrown once all have ended. */
    public void run(int newSize, int newShares, Job newJob) {
        if (newShares == 1) {
            newJob.run(0, 0, newSize);
            return;
        }
        job = newJob;
        size = newSize;
        shares = newShares;
        caller = Thread.currentThread();
        unfinished.set(newShares);
        unclaimed.set(newShares);
        try {
            askForHelp();
        } finally {
            finish();
        }
    }

    private void askForHelp() {
        int wanted = Math.min(threads, shares) - 1;
        if (jobsUnaided >= PATIENCE) {
            jobsUnaided = 0;
            if (helpers.get() >= wanted) helpers.decrementAndGet();
        }
        for (int missing = wanted - Math.max(0, helpers.get()); missing > 0; missing--) {
            helpers.incrementAndGet();
            try {
                executor.execute(helper);
            } catch (RuntimeException refused) {
                helpers.decrementAndGet();
                return;
            }
        }
    }

    private void finish() {
        jobsUnaided = work() == shares ? jobsUnaided + 1 : 0;
        while (unfinished.get() > 0) spin();
        job = null;
        caller = null;
        Throwable thrown = failure.getAndSet(null);
        if (thrown instanceof Error error) throw error;
        if (thrown != null) throw (RuntimeException) thrown;
    }

    private void help() {
        // An executor may run its task on the caller's thread, where no next job could come.
        long linger = Thread.currentThread() == caller ? 0 : LINGER_NANOS;
        long idleSince = System.nanoTime();
        do {
            if (work() > 0) idleSince = System.nanoTime();
            if (linger > 0) spin();
        } while (System.nanoTime() - idleSince < linger);
        helpers.decrementAndGet();
    }

    /** Returns how many shares it ran. The job's fields are read after a claim, which keeps that job from ending. */
    private int work() {
        int done = 0;
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (!unclaimed.compareAndSet(left, left - 1)) continue;
            try {
                int share = shares - left;
                Require.present("job", job).run(share, startOf(share, shares, size), startOf(share + 1, shares, size));
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                unfinished.decrementAndGet();
            }
            done++;
        }
        return done;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Nothing relies on it, and Android lacks onSpinWait.
    private static void spin() {
        Thread.yield();
    }

    /**
     * Work on a range of items. It may call the game's code only in a run of one share, which stays on the caller's
     * thread.
     */
    public interface Job {
        /** Does one share: the items from {@code from} to below {@code to}. */
        void run(int share, int from, int to);
    }
}
