package dev.graze.examples.dungeon;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.examples.arcade.Playable;
import dev.graze.examples.demo.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The rules: push the crate onto the plate, keep out of the pit, and get past the guards to the treasure. */
final class Game implements Playable {

    private static final double HERO_SPEED = 2;
    private static final double GUARD_SPEED = 0.7;
    private static final double SHOT_SPEED = 7;
    private static final int RELOAD_FRAMES = 15;
    private static final long OPAQUE = Kind.layers(Kind.WALL, Kind.DOOR, Kind.CRATE);

    private record Shot(Collider<Kind> collider, double dx, double dy) {}

    final Level level = new Level();
    final Collider<Kind> hero = level.hero.collider();
    double aimX = 1;
    double aimY;
    int deaths;
    boolean won;

    private final World<Kind> world = level.world;
    private final Query<Kind> sight = world.newQuery().mask(OPAQUE);
    private final Query<Kind> pits = world.newQuery().mask(Kind.layers(Kind.PIT));
    private final List<Shot> shots = new ArrayList<>();
    private final double startX = hero.x();
    private final double startY = hero.y();
    private int reloadLeft;

    Game() {
        level.plate.setMask(Kind.layers(Kind.CRATE, Kind.HERO, Kind.GUARD));
        world.addListener(Kind.layers(Kind.HERO), Kind.layers(Kind.TREASURE), ContactListener.onBegin(contact -> {
            won = true;
            contact.b().remove();
        }));
    }

    @Override
    public void tick(Set<Key> keys) {
        if (won) return;
        level.slideDoor(!level.plate.contacts().isEmpty());
        walk(Key.axis(keys, Key.LEFT, Key.RIGHT), Key.axis(keys, Key.UP, Key.DOWN));
        if (reloadLeft > 0) {
            reloadLeft--;
        } else if (keys.contains(Key.ATTACK)) {
            shoot();
        }
        shots.removeIf(shot -> !fly(shot));
        level.guards.forEach(this::chase);
        // He falls only once his middle is over the pit.
        if (level.hero.crushed() || !pits.point(hero.x(), hero.y()).isEmpty()) die();
        world.step();
    }

    @Override
    public World<Kind> world() {
        return world;
    }

    @Override
    public String score() {
        return "guards left " + level.guards.size() + ", deaths " + deaths;
    }

    boolean seesHero(Collider<?> guard) {
        return sight.ray(guard.x(), guard.y(), hero.x(), hero.y()) == null;
    }

    /** The walk itself pushes the crate, and slips into doorways. */
    private void walk(int x, int y) {
        if (x == 0 && y == 0) return;
        aimX = x / Math.hypot(x, y);
        aimY = y / Math.hypot(x, y);
        level.hero.walk(aimX * HERO_SPEED, aimY * HERO_SPEED);
    }

    private void shoot() {
        Collider<Kind> shot = level.add(Kind.SHOT, Shape.circle(2), hero.x(), hero.y());
        shot.setMask(OPAQUE | Kind.layers(Kind.GUARD));
        // A sensor blocks nobody, but solids block its own moves.
        shot.setSensor(true);
        shots.add(new Shot(shot, aimX * SHOT_SPEED, aimY * SHOT_SPEED));
        reloadLeft = RELOAD_FRAMES;
    }

    /** Returns whether a shot is still in the air. */
    private boolean fly(Shot shot) {
        List<Hit<Kind>> hits = world.move(shot.collider(), shot.dx(), shot.dy()).hits();
        if (hits.isEmpty()) return true;
        Collider<Kind> target = hits.get(0).other();
        if (level.guards.remove(target.walker())) target.remove();
        shot.collider().remove();
        return false;
    }

    private void chase(Walker<Kind> guard) {
        if (!seesHero(guard.collider())) return;
        double dx = hero.x() - guard.collider().x();
        double dy = hero.y() - guard.collider().y();
        double share = GUARD_SPEED / Math.max(GUARD_SPEED, Math.hypot(dx, dy));
        guard.walk(dx * share, dy * share);
        if (guard.wall() == hero) die();
    }

    private void die() {
        deaths++;
        hero.setPosition(startX, startY);
        // The crate or a guard may be there by now.
        world.pushOut(hero);
    }
}
