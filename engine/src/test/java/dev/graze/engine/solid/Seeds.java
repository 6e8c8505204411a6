package dev.graze.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Runs a check on many seeds. {@code -Dgraze.rounds=10} runs ten times as many, and {@code -Dgraze.game} only one. */
final class Seeds {
    /** Adds what is wrong to a list. */
    interface Check {
        void run(int seed, Random random, List<String> faults);
    }

    private Seeds() {}

    static void check(int seeds, Check check) {
        List<String> report = new ArrayList<>();
        int first = Integer.getInteger("graze.game", 0);
        int count = System.getProperty("graze.game") != null ? 1 : seeds * Integer.getInteger("graze.rounds", 1);
        for (int seed = first; seed < first + count; seed++) {
            List<String> faults = new ArrayList<>();
            check.run(seed, new Random(seed * 0x9E3779B97F4A7C15L), faults);
            if (!faults.isEmpty()) report.add("\nseed " + seed + ", first of " + faults.size() + ": " + faults.get(0));
        }
        assertThat(report.subList(0, Math.min(12, report.size())))
                .as("%d seeds fail", report.size())
                .isEmpty();
    }
}
