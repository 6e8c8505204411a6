package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.Snapshot;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A loop whose body reuses the result that it reads goes on whole, or throws. It never ends in silence. */
class LoopsTest extends WorldFixture {
    private final List<Collider<String>> row =
            IntStream.range(0, 6).mapToObj(i -> box("box " + i, 8 * i, 0)).toList();

    @Test
    void aLoopOverTheCollidersThatAsksForThemAgainSkipsNone() {
        List<Collider<String>> seen = new ArrayList<>();
        for (Collider<String> each : world.colliders()) {
            seen.add(each);
            if (each.id() % 3 != 2) each.remove();
            world.colliders();
        }
        assertThat(seen).isEqualTo(row);
        assertThat(world.colliders()).containsExactly(row.get(2), row.get(5));
    }

    @Test
    void aLoopOverAQuerysResultThrowsEvenIfTheNextHasAsManyAsItHasRead() {
        Query<String> query = world.newQuery();
        assertThrowsInLoop(query.box(0, 0, 99, 9), () -> query.point(1, 1));
        assertThrowsInLoop(query.rayAll(-9, 5, 99, 5), () -> query.rayAll(-9, 5, 1, 5));
    }

    @Test
    void aLoopOverAMovesHitsThrowsIfItMovesAgain() {
        row.forEach(each -> each.setSensor(true));
        Collider<String> hero = box("hero", -20, 0);
        assertThrowsInLoop(world.testMove(hero, 99, 0).hits(), () -> world.testMove(hero, 11, 0));
        assertThrowsInLoop(world.move(hero, 99, 0).hits(), () -> world.move(hero, -30, 0));
    }

    @Test
    void aLoopOverContactsThrowsOnceTheyAreGone() {
        Snapshot empty = world.snapshot();
        world.step();
        assertThrowsInLoop(world.contacts(), () -> world.restore(empty));
        world.step();
        assertThrowsInLoop(row.get(1).contacts(), () -> world.restore(empty));
    }

    private static void assertThrowsInLoop(List<?> result, Runnable reuse) {
        assertThat(result).hasSizeGreaterThan(1);
        Iterator<?> loop = result.iterator();
        loop.next();
        reuse.run();
        assertThatThrownBy(loop::hasNext).isInstanceOf(ConcurrentModificationException.class);
    }
}
