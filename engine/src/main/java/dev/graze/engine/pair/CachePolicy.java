package dev.graze.engine.pair;

import dev.graze.api.internal.BoxArray;
import dev.graze.engine.store.Population;
import dev.graze.grid.internal.Sample;

/**
 * Decides whether caching pairs pays, for how many steps, and when to rebuild. It watches a sample of the movers and
 * never a clock. Costs are in units of one mover's share of a plain search.
 */
final class CachePolicy {
    /**
     * Fat bounds reach this share of a typical mover's size ahead. A longer reach saves rebuilds but makes more pairs,
     * so it is shortened where movers have many contacts.
     */
    private static final double REACH = 0.64;
    /** What a mover costs in each step once it has left its fat bounds. */
    private static final int LOOSE_COST = 3;
    /** Fat bounds are made for no more steps than this. A cache that has not paid is not tried again for as many. */
    private static final int MOST_STEPS = 48;

    private static final int SAMPLES = 32;

    private final int[] ids = new int[SAMPLES];
    /** How far each sampled mover came in the last step, and by how much that differed from the step before. */
    private final double[] dxs = new double[SAMPLES];

    private final double[] dys = new double[SAMPLES];
    private final double[] swerves = new double[SAMPLES];
    private int age;
    private long spent;
    private int stepsToWait;
    private boolean followsRestore;

    /** Returns how many movers may be loose. With more, a cache would not pay in its second step. */
    static int mostLoose(int movers) {
        return movers / LOOSE_COST / 2;
    }

    /** Follows the sample through one more step. */
    void observe(BoxArray now, BoxArray last) {
        for (int n = 0; n < SAMPLES && ids[n] < now.capacity(); n++) {
            double dx = now.minX(ids[n]) - last.minX(ids[n]);
            double dy = now.minY(ids[n]) - last.minY(ids[n]);
            swerves[n] = Math.abs(dx - dxs[n]) + Math.abs(dy - dys[n]);
            dxs[n] = dx;
            dys[n] = dy;
        }
    }

    /** Returns for how many steps to make fat bounds now, or 0 if a plain search is cheaper. */
    double stepsAhead(Population movers, int contacts, BoxArray now, BoxArray last) {
        if (movers.count() < 2 * SAMPLES || --stepsToWait > 0) return 0;
        stepsToWait = 0;
        double sizes = 0;
        for (int n = 0; n < SAMPLES; n++) {
            double size = now.halfPerimeter(ids[n]);
            if (speed(n) > 0) sizes += speed(n) < size ? speed(n) / size : 1;
        }
        double reach = REACH / Math.sqrt(1 + (double) contacts / movers.count());
        double steps = Math.floor(Math.min(MOST_STEPS, reach * SAMPLES / sizes));
        int leavers = 0;
        for (int n = 0; n < SAMPLES; n++) {
            // A steady swerve leads a mover aside by half of itself times the square of the steps.
            if (swerves[n] * steps / 2 > FatBounds.SLACK * speed(n)) leavers++;
            ids[n] = movers.ids()[Sample.pick(n, movers.count())];
            dxs[n] = now.minX(ids[n]) - last.minX(ids[n]);
            dys[n] = now.minY(ids[n]) - last.minY(ids[n]);
        }
        age = 0;
        spent = 0;
        followsRestore = false;
        return steps >= LOOSE_COST && leavers <= mostLoose(SAMPLES) ? steps : 0;
    }

    /**
     * Returns whether the cache serves one more step. It does not once the loose movers cost more than a rebuild spread
     * over the cache's age, or have cost a few rebuilds in all.
     */
    boolean keepsCache(int loose, int movers) {
        spent += loose;
        if (age < MOST_STEPS) age++;
        boolean keeps = loose <= mostLoose(movers) && (long) loose * LOOSE_COST * age <= movers && spent < movers;
        if (!keeps && age <= LOOSE_COST && !followsRestore) pause();
        followsRestore = false;
        return keeps;
    }

    /**
     * A restore makes many movers loose at once. That is no reason to pause caching: the next cache may serve all the
     * steps that are replayed.
     */
    void noteRestore() {
        followsRestore = true;
    }

    void pause() {
        stepsToWait = MOST_STEPS;
    }

    private double speed(int n) {
        return Math.abs(dxs[n]) + Math.abs(dys[n]);
    }
}
