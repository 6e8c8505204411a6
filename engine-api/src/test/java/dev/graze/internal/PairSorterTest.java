package dev.graze.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PairSorterTest {
    @Property(tries = 100, seed = "1")
    void itSortsAndDropsRepeatsWhateverIsSortedAlready(@ForAll long seed) {
        Random random = new Random(seed);
        int idLimit = 2 + random.nextInt(1 << random.nextInt(1, 26));
        long[] start = keys(random, idLimit).sorted().distinct().toArray();
        long[] rest = keys(random, idLimit).toArray();
        PairList pairs = new PairList();
        LongStream.concat(LongStream.of(start), LongStream.of(rest)).forEach(pairs::add);
        long[] expected = LongStream.of(pairs.keys())
                .limit(pairs.size())
                .sorted()
                .distinct()
                .toArray();

        new PairSorter(new ParallelFor(Runnable::run, 1 + random.nextInt(3), 16)).sort(pairs, idLimit);

        assertThat(Arrays.copyOf(pairs.keys(), pairs.size())).isEqualTo(expected);
    }

    private static LongStream keys(Random random, int idLimit) {
        return LongStream.generate(() -> PairList.key(random.nextInt(idLimit), random.nextInt(idLimit)))
                .limit(random.nextInt(1 << random.nextInt(13)));
    }
}
