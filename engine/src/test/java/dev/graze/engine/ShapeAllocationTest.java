package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShapeAllocationTest {

    private final Playground ground = new Playground(1, 150);
    private final Query<Integer> query = ground.world.newQuery().filter(each -> each.id() != 5);
    private final List<Collider<Integer>> movers =
            ground.world.colliders().stream().filter(each -> !each.isStatic()).toList();
    private final Shape[] shapes = Stream.generate(ground::shape).limit(20).toArray(Shape[]::new);
    private double seen;

    @Test
    void warmStepsAndQueriesAllocateNothing() {
        for (int i = 0; i < 10; i++) play();
        seen = 0;
        long bytes = Allocation.bytesOf(() -> {
            for (int i = 0; i < 3; i++) play();
        });
        assertThat(bytes).isZero();
        assertThat(seen).isPositive();
    }

    /** The movers go out and come back, so that each round needs the same buffers. */
    private void play() {
        for (int turn = 0; turn < shapes.length; turn++) {
            for (int i = 0; i < movers.size(); i++) {
                Collider<Integer> mover = movers.get(i);
                mover.setPosition(mover.x() + (i % 3 - 1) * (turn < shapes.length / 2 ? 1 : -1), mover.y());
                if (i % 4 == 0) mover.setRotation(turn);
                if (i % 5 == 0) mover.setData(turn);
                if (i % 7 == 0) mover.setLayers(1 + turn % 3);
                seen += mover.contacts().size();
            }
            ground.world.step();
            List<Contact<Integer>> contacts = ground.world.contacts();
            for (int i = 0; i < contacts.size(); i++) seen += contacts.get(i).depth();
            ask(shapes[turn], 6 * turn - 40, 70 - 5 * turn);
        }
    }

    private void ask(Shape shape, double x, double y) {
        seen += query.point(x, y).size()
                + query.box(x, y, 30, 30).size()
                + query.circle(x, y, 20).size();
        seen += query.shape(shape, x, y).size()
                + query.tiles(shape, x, y).size()
                + query.tiles(x, y, 50, 50).size();
        seen += query.nearest(x, y, 10, Double.POSITIVE_INFINITY).size()
                + query.rayAll(x, y, y, -x).size();
        if (query.ray(x, y, -y, x) != null) seen++;
        if (query.cast(shape, x, y, 50, 30) != null) seen++;
    }
}
