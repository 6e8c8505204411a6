package dev.graze.bench.task;

import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Scenes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The jobs that ask questions of {@code swarm}. */
final class QueryJobs {
    static final double WINDOW = 32;

    private static final int COLLIDERS = 100_000;
    private static final int NEIGHBOURS = 8;

    private QueryJobs() {}

    static BoxScene swarm(int actors) {
        return Scenes.boxes("swarm", actors, 1);
    }

    static Job boxes(Library library) {
        BoxScene scene = swarm(COLLIDERS);
        Finder finder = Finder.of(library, scene);
        return asking(scene, (x, y, dx, dy) -> (double) finder.box(x, y, WINDOW));
    }

    static Job rays(Library library) {
        BoxScene scene = swarm(COLLIDERS);
        return asking(scene, Finder.of(library, scene)::ray);
    }

    static Job nearest() {
        BoxScene scene = swarm(COLLIDERS);
        Query<@Nullable Void> query = new GrazeFinder(scene).query;
        return asking(scene, (x, y, dx, dy) ->
                (double) GrazeFinder.sumOfHashes(query.nearest(x, y, NEIGHBOURS, Places.PATH_LENGTH)));
    }

    static Job circles() {
        BoxScene scene = swarm(COLLIDERS);
        Query<@Nullable Void> query = new GrazeFinder(scene).query;
        return asking(scene, (x, y, dx, dy) -> (double) GrazeFinder.sumOfHashes(query.circle(x, y, WINDOW / 2)));
    }

    static Job casts() {
        BoxScene scene = swarm(COLLIDERS);
        Query<@Nullable Void> query = new GrazeFinder(scene).query;
        Shape box = Shape.box(16, 16);
        return asking(scene, (x, y, dx, dy) -> GrazeFinder.timeOf(query.cast(box, x, y, dx, dy)));
    }

    /** Moves each actor and at once asks what is around it. The world never steps again. */
    static Job alternating(int actors) {
        BoxScene scene = swarm(actors);
        BoxArrays boxes = scene.boxes();
        GrazeFinder finder = new GrazeFinder(scene);
        return new Job() {
            @Override
            public void advance() {
                scene.advance();
            }

            @Override
            public double run() {
                long sum = 0;
                for (int i = 0; i < actors; i++) {
                    Objects.requireNonNull(finder.world.collider(i)).setPosition(boxes.x[i], boxes.y[i]);
                    sum += finder.box(boxes.x[i], boxes.y[i], WINDOW);
                }
                return (double) sum;
            }
        };
    }

    private static Job asking(BoxScene scene, Places.Question question) {
        Places places = new Places(scene.boxes());
        return () -> places.ask(question);
    }
}
