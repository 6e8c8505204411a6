package dev.graze.engine.contact;

import dev.graze.engine.store.Movers;
import dev.graze.grid.internal.Sample;

/**
 * Decides whether to keep pairs, how far the areas reach, and when to draw them again. It counts work and never reads
 * a clock; what it decides changes the speed, not the results. Its unit is one mover's share of a plain search.
 */
final class Schedule {
    private static final int FEWEST_MOVERS = 64;
    private static final int SAMPLES = 64;
    /** Areas reach this share of the typical mover's size ahead, within some limits in steps. */
    private static final double SIZES_AHEAD = 0.7;

    /** They reach further where drawing them costs each mover a search of the statics. */
    private static final double SIZES_AHEAD_IN_LEVEL = 1.3;

    private static final double FEWEST_STEPS = 3;
    private static final double MOST_STEPS = 48;
    /** The share of the reach that goes to all sides. It rises while movers turn, and falls while they do not. */
    private static final double LEAST_DOUBT = 1.0 / 64;

    private static final double MOST_DOUBT = 1.0 / 4;
    private static final double DOUBT_DECAY = 0.8;
    private static final int LONGEST_PAUSE = 128;
    private static final int MOVERS_PER_LOOSE = 4;
    /**
     * Loose colliders that cost less than this share of a plain search never bring on a step that costs a whole one.
     */
    private static final double NEGLIGIBLE = 1.0 / 64;

    private static final double STATICS_COST = 5;
    private static final double AREA_COST = 0.3;
    private static final double LOOK_UP_COST = 2;
    private static final double ENTRY_COST = 1.0 / 8;
    private static final double TEST_COST = 1.0 / 12;

    private double steps;
    private double doubt = LEAST_DOUBT;
    private int pause;
    private int stepsToWait;
    private int age;
    private double plainCost;
    private double looseCost;
    private double firstCost;
    private double testCost;
    private double spent;

    /** Returns whether to draw areas in this step, by how far a sample of the movers has come between two frames. */
    boolean wantsAreas(Movers movers, Frame<?> now, Frame<?> last, boolean searchesStatics) {
        if (movers.count() < FEWEST_MOVERS) return false;
        if (stepsToWait > 0) {
            stepsToWait--;
            return false;
        }
        double sizes = 0;
        for (int n = 0; n < SAMPLES; n++) {
            int id = movers.ids()[Sample.pick(n, movers.count())];
            double way = Math.abs(now.minX(id) - last.minX(id)) + Math.abs(now.minY(id) - last.minY(id));
            double size = now.maxX(id) - now.minX(id) + (now.maxY(id) - now.minY(id));
            if (way > 0) sizes += way < size ? way / size : 1;
        }
        steps = Math.min(MOST_STEPS, (searchesStatics ? SIZES_AHEAD_IN_LEVEL : SIZES_AHEAD) * SAMPLES / sizes);
        return steps >= FEWEST_STEPS;
    }

    double stepsAhead() {
        return steps * (1 - doubt / MOST_DOUBT);
    }

    double stepsAround() {
        return steps * doubt;
    }

    static boolean areTooMany(int loose, int movers) {
        return loose > movers / MOVERS_PER_LOOSE;
    }

    /** Starts the accounts of new areas. */
    void start(int movers, int loose, int keptPairs, int contacts, boolean searchesStatics) {
        double perMover = 1 + (searchesStatics ? STATICS_COST : 0);
        plainCost = movers * perMover + contacts;
        spent = movers * (perMover + AREA_COST) + keptPairs;
        looseCost = LOOK_UP_COST + spent / movers;
        firstCost = loose * looseCost;
        testCost = keptPairs * TEST_COST;
        age = 1;
    }

    /** Returns whether the areas serve one more step: they do until that step would cost more than their mean. */
    boolean goesOn(int loose, long entries) {
        double cost = loose * looseCost + entries * ENTRY_COST;
        if (cost - firstCost > NEGLIGIBLE * plainCost && cost * age >= spent) return false;
        spent += cost;
        if (age < Integer.MAX_VALUE) age++;
        return true;
    }

    /** Learns from areas that have served their time. */
    void finish() {
        doubt = age < steps / 2 ? Math.min(MOST_DOUBT, 2 * doubt) : Math.max(LEAST_DOUBT, DOUBT_DECAY * doubt);
        if (spent / age + testCost < plainCost) {
            pause = 0;
        } else {
            fail();
        }
    }

    /** Waits before the next try: twice as long after each that did not pay. */
    void fail() {
        stepsToWait = pause;
        pause = Math.min(LONGEST_PAUSE, 2 * pause + 1);
    }
}
