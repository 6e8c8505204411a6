package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.examples.arcade.Playable;
import dev.graze.examples.demo.Key;
import java.util.Set;

/** The rules: what the hero collects, what trips him up, and what kills him. */
final class Game implements Playable {

    private static final long SCENERY = 1;
    private static final int STUMBLE_FRAMES = 25;
    private static final double START_X = 30;
    private static final double ABYSS = -60;

    private final World<Kind> world = Graze.builder().yAxis(YAxis.UP).build();
    final Level level = new Level(world);
    final Hero hero = new Hero(world, START_X, Level.LOW);
    int frame;
    int coins;
    int hedgesCut;
    int stumbles;
    int deaths;
    boolean won;

    private int stumbleEnd;
    private boolean hitTop;

    Game() {
        world.addListener(Hero.BODY, SCENERY, ContactListener.onBegin(contact -> touch(contact.b())));
        world.addListener(Hero.BODY, SCENERY, ContactListener.onEnd(contact -> {
            if (contact.dataB() == Kind.UPSIDE_DOWN) hero.setUpsideDown(false);
        }));
        world.addListener(Hero.BLADE, SCENERY, ContactListener.onBegin(contact -> {
            if (contact.dataB() != Kind.HEDGE) return;
            hedgesCut++;
            contact.b().remove();
        }));
    }

    @Override
    public void tick(Set<Key> keys) {
        frame++;
        level.animate(frame, hero.walker);
        judgeLanding(hero.move(won || isStumbling() ? Set.of() : keys));
        if (hero.body.y() < ABYSS || hero.walker.crushed()) die();
        world.step();
    }

    @Override
    public World<Kind> world() {
        return world;
    }

    @Override
    public String score() {
        return "coins " + coins + ", stumbles " + stumbles + ", deaths " + deaths;
    }

    boolean isStumbling() {
        return frame < stumbleEnd;
    }

    /** The region of a hit says how good a landing was. */
    private void judgeLanding(Move<Kind> move) {
        // Not onFloor(): a fall that ends exactly on a floor gets its hit, and its region, a frame later.
        boolean airborne = !hitTop;
        hitTop = false;
        for (Hit<Kind> hit : move.hits()) {
            if (hit.other().isSensor() || hit.side() != Side.TOP) continue;
            hitTop = true;
            if (airborne && hit.other().data() == Kind.BLOCK && hit.region() == Region.TOP_LEFT) {
                stumbles++;
                stumbleEnd = frame + STUMBLE_FRAMES;
            }
        }
    }

    private void touch(Collider<Kind> other) {
        switch (other.data()) {
            case COIN -> {
                coins++;
                other.remove();
            }
            case SPIKE -> die();
            case UPSIDE_DOWN -> hero.setUpsideDown(true);
            case GOAL -> won = true;
            default -> {}
        }
    }

    private void die() {
        // Two spikes can be touched at once, and cost one life.
        if (hero.body.x() == START_X) return;
        deaths++;
        hero.speedX = 0;
        hero.speedY = 0;
        hero.body.setPosition(START_X, Level.LOW);
    }
}
