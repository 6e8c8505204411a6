package dev.graze.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IdSetTest {
    @Property(tries = 50, seed = "1")
    void itHoldsWhatAHashSetHolds(@ForAll long seed) {
        Random random = new Random(seed);
        IdSet set = new IdSet();
        int limit = 0;
        for (int round = 0; round < 5; round++) {
            Set<Integer> expected = new HashSet<>();
            set.clear();
            for (int growth = 0; growth < 3; growth++) {
                limit += 1 + random.nextInt(200);
                set.reserve(limit);
                for (int id : random.ints(random.nextInt(100), 0, limit).toArray()) {
                    set.add(id);
                    expected.add(id);
                }
            }
            assertThat(IntStream.iterate(set.first(), id -> id != IdSet.END, set::next))
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(IntStream.range(0, limit + 200).filter(set::contains))
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(set.size()).isEqualTo(expected.size());

            IdSet thirds = new IdSet();
            thirds.reserve(limit);
            for (int id = 0; id < limit; id += 3) thirds.add(id);
            int[] listed = new int[set.countAmong(thirds)];
            set.listAmong(thirds, listed);
            expected.removeIf(id -> id % 3 != 0);
            assertThat(IntStream.of(listed)).containsExactlyInAnyOrderElementsOf(expected);
        }
    }
}
