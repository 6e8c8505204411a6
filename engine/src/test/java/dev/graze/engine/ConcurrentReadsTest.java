package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Query;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** While nothing changes a world, many threads may read it, however much of what they read is made on first use. */
@Timeout(120)
class ConcurrentReadsTest {
    private static final int THREADS = 3;

    @Test
    void threadsThatReadAtOnceSeeWhatOneSees() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        Playground alone = new Playground(5, 300);
        Playground shared = new Playground(5, 300);
        try {
            for (int round = 0; round < 25; round++) {
                change(alone);
                change(shared);
                CyclicBarrier start = new CyclicBarrier(THREADS);
                Callable<List<Object>> reader = () -> {
                    start.await();
                    return read(shared.world);
                };
                List<Object> expected = read(alone.world);
                assertThat(expected).hasSizeGreaterThan(1000);
                for (Future<List<Object>> seen : pool.invokeAll(Collections.nCopies(THREADS, reader))) {
                    assertThat(seen.get()).isEqualTo(expected);
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static void change(Playground ground) {
        for (int i = 0; i < 200; i++) ground.change();
        ground.world.step();
        ground.change();
    }

    private static List<Object> read(World<Integer> world) {
        List<Object> seen = new ArrayList<>();
        for (Collider<Integer> collider : world.colliders()) {
            Query<Integer> query = world.newQuery()
                    .mask(1 + collider.id() % 3)
                    .filter(found -> found.contacts().size() < 5);
            query.circle(collider.x(), collider.y(), 9).forEach(found -> seen.add(found.id()));
            collider.contacts().forEach(contact -> seen.add(describe(contact)));
        }
        world.contacts().forEach(contact -> seen.add(describe(contact)));
        return seen;
    }

    private static List<Object> describe(Contact<?> contact) {
        return List.of(contact.normalX(), contact.depth(), contact.pointY(), contact.region(), contact.tileColumn());
    }
}
