package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.bench.peer.Events;
import dev.graze.bench.peer.Peer;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.NarrowphaseDetector;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** A step of {@code swarm} with each box replaced by a circle, a triangle or a hexagon of 16 by 16. */
final class ShapeJob implements Job {
    private static final double RADIUS = 8;
    private static final double[] TRIANGLE = {0, 0, 16, 0, 8, 16};
    private static final double[] HEXAGON = {4, 0, 12, 0, 16, 8, 12, 16, 4, 16, 0, 8};

    private final BoxScene scene;
    private final Observer observer;
    private final Runnable step;
    private double sum;

    /** Hears each contact of each step. */
    interface Observer {
        void contact(int a, int b, double normalX, double normalY, double depth);
    }

    ShapeJob(Library library, int actors, Observer observer) {
        this.observer = observer;
        scene = QueryJobs.swarm(actors);
        // The peers' driver takes its bounds from the scene, so every box gets the shapes' size: the mean of swarm's.
        Arrays.fill(scene.boxes().width, 2 * RADIUS);
        Arrays.fill(scene.boxes().height, 2 * RADIUS);
        step = switch (library) {
            case GRAZE -> graze();
            case DYN4J_SAT -> Peer.dyn4jTree(scene, new Narrowphase(new Sat()))::step;
            case DYN4J_GJK -> Peer.dyn4jTree(scene, new Narrowphase(new Gjk()))::step;
            default -> throw new IllegalArgumentException(library + " has no narrowphase");
        };
    }

    @Override
    public void advance() {
        scene.advance();
    }

    @Override
    public double run() {
        step.run();
        return sum;
    }

    private void report(int a, int b, double normalX, double normalY, double depth) {
        sum += normalX + normalY + depth;
        observer.contact(a, b, normalX, normalY, depth);
    }

    private Runnable graze() {
        Shape[] shapes = {
            Shape.circle(RADIUS).translated(RADIUS, RADIUS), Shape.polygon(TRIANGLE), Shape.polygon(HEXAGON)
        };
        World<@Nullable Void> world = Graze.world();
        scene.populate(world);
        for (Collider<@Nullable Void> collider : List.copyOf(world.colliders())) {
            collider.setShape(shapes[collider.id() % shapes.length]);
        }
        world.addListener(new ContactListener<@Nullable Void>() {
            @Override
            public void begin(Contact<@Nullable Void> contact) {
                stay(contact);
            }

            @Override
            public void stay(Contact<@Nullable Void> contact) {
                report(contact.a().id(), contact.b().id(), contact.normalX(), contact.normalY(), contact.depth());
            }
        });
        return () -> {
            scene.push();
            world.step();
        };
    }

    private static Convex polygon(double[] xy) {
        return new Polygon(IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vector2(xy[2 * i], xy[2 * i + 1]))
                .toArray(Vector2[]::new));
    }

    /** dyn4j's test of the pairs whose exact bounds meet. */
    private final class Narrowphase implements Events {
        private final Convex[] shapes = {new Circle(RADIUS), polygon(TRIANGLE), polygon(HEXAGON)};
        private final Transform placeA = new Transform();
        private final Transform placeB = new Transform();
        private final Penetration overlap = new Penetration();
        private final NarrowphaseDetector detector;

        Narrowphase(NarrowphaseDetector detector) {
            this.detector = detector;
            shapes[0].translate(RADIUS, RADIUS);
        }

        @Override
        public void touch(int a, int b) {
            BoxArrays boxes = scene.boxes();
            placeA.setTranslation(boxes.x[a], boxes.y[a]);
            placeB.setTranslation(boxes.x[b], boxes.y[b]);
            overlap.clear();
            if (detector.detect(shapes[a % shapes.length], placeA, shapes[b % shapes.length], placeB, overlap)) {
                // dyn4j's normal points from a to b, and Graze's from b to a.
                report(a, b, -overlap.getNormal().x, -overlap.getNormal().y, overlap.getDepth());
            }
        }

        @Override
        public void begin(int a, int b, Region region) {}

        @Override
        public void end(int a, int b) {}
    }
}
