package dev.graze.bench.frame;

import dev.graze.api.Region;
import dev.graze.bench.peer.Events;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.peer.Ray;
import dev.graze.bench.peer.Search;
import dev.graze.examples.scene.BoxScene;
import java.util.function.BiFunction;

/** A frame on a peer. The index that finds its pairs also answers its queries, and the walls stay in their array. */
public final class PeerFrame extends Frame {
    private final Peer peer;
    private final Walls walls;
    private final boolean[] atWall;
    private final Sight sight = new Sight();
    private final Area area = new Area();

    public PeerFrame(Game game, BiFunction<BoxScene, Events, Peer> library) {
        super(game);
        walls = game.walls;
        atWall = new boolean[boxes.movers];
        peer = library.apply(game.scene, new Listener());
    }

    @Override
    void step() {
        peer.step();
        for (int i = 0; i < boxes.movers; i++) {
            boolean touches = walls.touch(boxes.centreX(i), boxes.centreY(i), radius(i));
            if (touches == atWall[i]) continue;
            atWall[i] = touches;
            if (touches) answers.walls.begins += Answers.hash(i, boxes.count);
            else answers.walls.ends += Answers.hash(i, boxes.count);
        }
    }

    /** The walls go first: they are cheap, and leave less of the path for the index. */
    @Override
    double cast(int actor, double x, double y, double dx, double dy) {
        sight.actor = actor;
        sight.aim(x, y, dx, dy);
        walls.trace(sight);
        if (sight.time() > 0) peer.trace(sight);
        return sight.time();
    }

    @Override
    long searchArea(int actor, double x, double y) {
        area.actor = actor;
        area.x = x;
        area.y = y;
        area.hashes = 0;
        peer.search(x - AREA, y - AREA, x + AREA, y + AREA, area);
        return area.hashes;
    }

    private double radius(int circle) {
        return boxes.width[circle] / 2;
    }

    private final class Listener implements Events {
        @Override
        public void begin(int a, int b, Region region) {
            pairsWith(b).begins += Answers.hash(a, b) + region.code();
        }

        @Override
        public void touch(int a, int b) {
            if (boxes.isStatic(b)) return;
            double dx = boxes.centreX(a) - boxes.centreX(b);
            double dy = boxes.centreY(a) - boxes.centreY(b);
            double distance = Math.sqrt(dx * dx + dy * dy);
            double depth = radius(a) + radius(b) - distance;
            // Equal centres part upwards, as in Graze.
            if (distance == 0) answers.push(0, -1, depth);
            else answers.push(dx / distance, dy / distance, depth);
        }

        @Override
        public void end(int a, int b) {
            pairsWith(b).ends += Answers.hash(a, b);
        }
    }

    private final class Sight extends Ray {
        int actor;

        @Override
        protected void offer(int circle) {
            if (circle == actor) return;
            double toX = boxes.centreX(circle) - x();
            double toY = boxes.centreY(circle) - y();
            double outside = toX * toX + toY * toY - radius(circle) * radius(circle);
            double towards = toX * dx() + toY * dy();
            double discriminant = towards * towards - (dx() * dx() + dy() * dy()) * outside;
            if (outside < 0) {
                hit(0);
            } else if (towards > 0 && discriminant >= 0) {
                hit(outside / (towards + Math.sqrt(discriminant)));
            }
        }
    }

    private final class Area extends Search {
        int actor;
        double x;
        double y;
        long hashes;

        @Override
        protected void offer(int circle) {
            double dx = boxes.centreX(circle) - x;
            double dy = boxes.centreY(circle) - y;
            double reach = AREA + radius(circle);
            if (dx * dx + dy * dy <= reach * reach) hashes += Answers.hash(actor, circle);
        }
    }
}
