package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.BoxScene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Graze's queries, on a world that has made one step. */
final class GrazeFinder implements Finder {
    final World<@Nullable Void> world = Graze.world();
    final Query<@Nullable Void> query = world.newQuery();

    GrazeFinder(BoxScene scene) {
        scene.populate(world);
        world.step();
    }

    @Override
    public long box(double x, double y, double size) {
        return sumOfHashes(query.box(x, y, size, size));
    }

    @Override
    public double ray(double x, double y, double dx, double dy) {
        return timeOf(query.ray(x, y, x + dx, y + dy));
    }

    static long sumOfHashes(List<Collider<@Nullable Void>> found) {
        long sum = 0;
        for (int i = 0; i < found.size(); i++) sum += Finder.hash(found.get(i).id());
        return sum;
    }

    static double timeOf(@Nullable Hit<@Nullable Void> hit) {
        return hit == null ? MISS : hit.time();
    }
}
