package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Hit;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.examples.demo.Key;
import java.util.Set;

/** The rules. Distances are in pixels, and times in frames. */
final class Game {
    static final int FRAMES_PER_SECOND = 50;

    private static final double RUN_SPEED = 4;
    private static final double ACCELERATION = 1;
    private static final double JUMP_SPEED = 8;
    private static final double GRAVITY = 0.5;
    private static final int STUMBLE_FRAMES = 25;
    private static final double START_X = 30;
    private static final double ABYSS = -60;

    final World<Kind> world = Graze.builder().yAxis(YAxis.UP).build();
    final Collider<Kind> hero = world.add(Kind.HERO, Shape.box(16, 24), START_X, Level.LOW);
    final Walker<Kind> walker = world.newWalker(hero);
    final Level level = new Level(world);

    double speedX;
    double speedY;
    int frame;
    int coins;
    int stumbles;
    int deaths;
    boolean won;

    private int stumbleEnd;
    private boolean hitTop;

    Game() {
        // All else that moves is the ferry, and it meets no sensor: a() is the hero.
        world.addListener(ContactListener.onBegin(contact -> touch(contact.b())));
    }

    /** Plays one frame. */
    void tick(Set<Key> keys) {
        frame++;
        level.animate(frame);
        steer(won || isStumbling() ? Set.of() : keys);
        // Not onFloor(): a fall that ends exactly on a floor gets its hit, and its region, a frame later.
        boolean airborne = !hitTop;
        hitTop = false;
        for (Hit<Kind> hit : walker.walk(speedX, speedY).hits()) {
            if (!hit.other().isSensor()) bump(hit, airborne);
        }
        if (hero.y() < ABYSS || walker.crushed()) die();
        world.step();
    }

    boolean isStumbling() {
        return frame < stumbleEnd;
    }

    private void steer(Set<Key> keys) {
        double wanted = (keys.contains(Key.RIGHT) ? RUN_SPEED : 0) - (keys.contains(Key.LEFT) ? RUN_SPEED : 0);
        speedX += Math.max(-ACCELERATION, Math.min(ACCELERATION, wanted - speedX));
        if (keys.contains(Key.JUMP) && walker.onFloor()) speedY = JUMP_SPEED;
        if (keys.contains(Key.DROP)) walker.dropThrough();
        speedY -= GRAVITY;
    }

    /** The side says which speed is lost, and the region how good a landing was. Both are the obstacle's. */
    private void bump(Hit<Kind> hit, boolean airborne) {
        if (hit.side() == Side.TOP || hit.side() == Side.BOTTOM) speedY = 0;
        else speedX = 0;

        hitTop |= hit.side() == Side.TOP;
        boolean landsOnBlock = airborne && hit.side() == Side.TOP && hit.other().data() == Kind.BLOCK;
        if (landsOnBlock && hit.region() == Region.TOP_LEFT) {
            stumbles++;
            stumbleEnd = frame + STUMBLE_FRAMES;
        }
    }

    private void touch(Collider<Kind> other) {
        switch (other.data()) {
            case COIN -> {
                coins++;
                other.remove();
            }
            case SPIKE -> die();
            case GOAL -> won = true;
            default -> {}
        }
    }

    private void die() {
        // Two spikes can be touched at once, and cost one life.
        if (hero.x() == START_X) return;
        deaths++;
        speedX = 0;
        speedY = 0;
        hero.setPosition(START_X, Level.LOW);
    }
}
