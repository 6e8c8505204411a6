package dev.graze.bench.frame;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.BoxScene;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame in a world with default settings and one listener. Ids equal the scene's indices. */
public final class GrazeFrame extends Frame {
    private static final long WALL_LAYER = 2;

    private final BoxScene scene;
    private final Query<@Nullable Void> rays;
    private final Query<@Nullable Void> areas;
    private final List<Collider<@Nullable Void>> colliders;

    public GrazeFrame(Game game) {
        super(game);
        scene = game.scene;
        World<@Nullable Void> world = Graze.world();
        scene.populate(world);
        game.walls.addTo(world).setLayers(WALL_LAYER);
        world.addListener(new Listener());
        colliders = world.colliders().stream()
                .sorted(Comparator.comparingInt(Collider::id))
                .toList();
        rays = world.newQuery();
        areas = world.newQuery().mask(~WALL_LAYER).sensors(false);
    }

    @Override
    void step() {
        scene.frame();
    }

    @Override
    double cast(int actor, double x, double y, double dx, double dy) {
        Hit<@Nullable Void> hit = rays.ignore(colliders.get(actor)).ray(x, y, x + dx, y + dy);
        return hit == null ? 1 : hit.time();
    }

    @Override
    long searchArea(int actor, double x, double y) {
        List<Collider<@Nullable Void>> found = areas.circle(x, y, AREA);
        long hashes = 0;
        for (int i = 0; i < found.size(); i++) {
            hashes += Answers.hash(actor, found.get(i).id());
        }
        return hashes;
    }

    private final class Listener implements ContactListener<@Nullable Void> {
        @Override
        public void begin(Contact<@Nullable Void> contact) {
            int other = contact.b().id();
            // A tile's region depends on its neighbours, which the peers do not look at.
            int region = other < boxes.count ? contact.region().code() : 0;
            pairsWith(other).begins += Answers.hash(contact.a().id(), other) + region;
            stay(contact);
        }

        @Override
        public void stay(Contact<@Nullable Void> contact) {
            if (contact.b().id() < boxes.movers) answers.push(contact.normalX(), contact.normalY(), contact.depth());
        }

        @Override
        public void end(Contact<@Nullable Void> contact) {
            int other = contact.b().id();
            pairsWith(other).ends += Answers.hash(contact.a().id(), other);
        }
    }
}
