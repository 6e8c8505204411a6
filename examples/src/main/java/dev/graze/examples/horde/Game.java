package dev.graze.examples.horde;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.arcade.Playable;
import dev.graze.examples.demo.Key;
import dev.graze.examples.scene.Chasers;
import dev.graze.examples.scene.Hall;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/** The rules: shove your way through the horde to the exit. */
final class Game implements Playable {

    static final int CHASERS = 10_000;

    private static final double SPEED = 4;
    private static final double CLEARING = 250;
    private static final double EXIT_X = 1_150;

    /** The weight of the latest frame in the moving average of the frame time. */
    private static final double SMOOTHING = 0.1;

    private final World<Kind> world = Graze.world();
    final Collider<Kind> player = world.add(Kind.PLAYER, Shape.circle(16), 0, 0);
    int frame;
    double millis;
    boolean won;

    private final Collider<Kind> exit = world.addStatic(Kind.EXIT, Shape.circle(60), EXIT_X, 0);
    private final Chasers<Kind> crowd;
    private final int playerNumber;

    enum Kind {
        WALL,
        EXIT,
        PLAYER,
        CHASER
    }

    Game() {
        TileLayer<Kind> walls = Hall.addTo(world, Kind.WALL, CHASERS);
        // On no layer, it meets nobody and costs their moves nothing.
        exit.setLayers(0);
        crowd = new Chasers<>(world, walls, CHASERS + 1);
        // As a member he pushes the others aside. Outside the crowd he would be a wall to them, and they to him.
        player.setWeight(Double.POSITIVE_INFINITY);
        playerNumber = crowd.join(player);
        Random random = new Random(1);
        double reach = walls.maxX() - 2 * walls.tileWidth();
        while (crowd.count() <= CHASERS) {
            double x = random.nextDouble(-reach, reach);
            double y = random.nextDouble(-reach, reach);
            if (Math.hypot(x, y) > CLEARING) crowd.spawn(Kind.CHASER, x, y);
        }
    }

    @Override
    public void tick(Set<Key> keys) {
        long start = System.nanoTime();
        int x = Key.axis(keys, Key.LEFT, Key.RIGHT);
        int y = Key.axis(keys, Key.UP, Key.DOWN);
        double speed = x != 0 && y != 0 ? SPEED / Math.sqrt(2) : SPEED;
        crowd.aim(player.x(), player.y());
        crowd.steer(playerNumber, x * speed, y * speed);
        crowd.move();
        world.step();
        won |= exit.distanceTo(player.x(), player.y()) == 0;
        frame++;
        millis += SMOOTHING * ((System.nanoTime() - start) / 1e6 - millis);
    }

    @Override
    public World<Kind> world() {
        return world;
    }

    @Override
    public String score() {
        return String.format(Locale.ROOT, "%,d chasers, %.1f ms a frame", CHASERS, millis);
    }
}
