package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.World;
import java.util.List;

/**
 * Runs in a JVM of its own with a small heap, for {@link FullHeapTest}. It makes calls in a heap that is full, frees a
 * little after each failure, and prints what it finds.
 */
final class FullHeapGame {
    private static final int BALLAST_BYTES = 1 << 14;
    private static final Shape BLOCK = Shape.box(16, 16);

    private final World<Void> world = Graze.world();
    private long begins;
    private long ends;
    private int failures;

    private FullHeapGame() {
        world.addListener(ContactListener.onBegin(contact -> begins++));
        world.addListener(ContactListener.onEnd(contact -> ends++));
    }

    public static void main(String[] args) {
        Shape cross = Shape.compound(BLOCK, Shape.circle(3));
        for (Shape shape : List.of(BLOCK, Shape.circle(4), Shape.triangle(0, 0, 9, 0, 0, 9), cross)) {
            new FullHeapGame().pileUp(shape);
        }
        for (Shape shape : List.of(BLOCK, cross)) new FullHeapGame().step(shape);
        new FullHeapGame().add();
        new FullHeapGame().query();
    }

    private void pileUp(Shape shape) {
        for (int i = 0; i < 5000; i++) world.add(null, shape, 0, 0);
        try {
            world.step();
        } catch (IllegalStateException refused) {
            System.out.println("pile-up: refused");
        }
    }

    private void step(Shape shape) {
        Collider<Void> leaver = world.add(null, BLOCK, -99, 0);
        world.add(null, BLOCK, -99, 0);
        world.step();
        leaver.remove();
        for (int i = 0; i < 300; i++) world.add(null, shape, 0, 0);
        retry(world::step);
        System.out.println("step: failed " + (failures > 1) + ", " + begins + " begins, " + ends + " ends");
    }

    private void add() {
        row(1 << 15);
        Shape ball = Shape.circle(4);
        retry(() -> world.add(null, ball, 0, 0));
        world.step();
        System.out.println("add: failed " + (failures > 1) + ", " + world.size() + " colliders, " + begins + " begins");
    }

    private void query() {
        row(20_000);
        for (int i = 0; i < 20; i++) world.addStatic(null, Shape.segment(0, 0, 9000, 9000), 100 * i, -4000);
        Query<Void> query = world.newQuery();
        int[] found = {0};
        retry(() -> found[0] = query.box(-1e6, -1e6, 2e6, 2e6).size());
        System.out.println("query: failed " + (failures > 1) + ", " + found[0] + " found");
    }

    private void row(int count) {
        for (int i = 0; i < count; i++) world.add(null, BLOCK, 20 * i, 0);
    }

    private void retry(Runnable call) {
        byte[][] ballast = new byte[(int) (Runtime.getRuntime().maxMemory() / BALLAST_BYTES) + 1][];
        int count = 0;
        try {
            for (; ; count++) ballast[count] = new byte[BALLAST_BYTES];
        } catch (OutOfMemoryError full) {
            failures = 0;
        }
        while (true) {
            for (int i = 0; i < 16; i++) ballast[--count] = null;
            try {
                call.run();
                return;
            } catch (OutOfMemoryError again) {
                failures++;
            }
        }
    }
}
