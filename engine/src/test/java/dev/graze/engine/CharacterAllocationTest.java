package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Snapshot;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;

/** All that a game does to its characters in each frame. Every round starts from one snapshot. */
class CharacterAllocationTest extends WalkerFixture {

    private static final int FRAMES = 60;

    {
        // The fixture's own world has a recorder, which allocates.
        world = Graze.world();
    }

    private final TileLayer.Kind ice = TileLayer.Kind.of(Shape.box(16, 16)).withTag(1);
    private final TileLayer.Kind plank = ice.withOneWay(Side.TOP);
    private final TileLayer<String> layer =
            tiles("##########", "#........#", "#........#", "#..#.#####", "#........#", "#........#", "##########");
    private final Walker<String> hero = walker("hero", 20, 86);
    private final Walker<String> crate = walker("crate", 40, 86);
    private final Walker<String> hat = walker("hat", 40, 76);
    private final Walker<String> bat = walker("bat", 100, 20);
    private final Walker<String> rogue = topDown("rogue", 62, 20);
    private final Walker<String> child = walker("child", 315, -10);
    private final Collider<String> sword = world.add("sword", Shape.triangle(0, 0, 12, 1, 0, 3), 0, 0);
    private final Collider<String> seesaw =
            world.add("seesaw", Shape.box(100, 4).translated(-50, 0), 300, 0);
    private double seen;

    @Test
    void warmCharactersAllocateNothing() {
        world.addListener(ContactListener.onBegin(contact -> seen += contact.tileTag()));
        sword.setSensor(true);
        sword.setSwept(true);
        box("rail", 0, 0).attachTo(seesaw, 30, -10);
        hero.setFilter(Response::byDefault);
        hero.setLedgeNudge(2);
        crate.setPushable(true);
        crate.setCarriesRiders(true);
        rogue.setCornerNudge(3);
        sword.attachTo(hero.collider(), 10, 3);
        Snapshot start = world.snapshot();
        long bytes = Long.MAX_VALUE;

        for (int round = 0; round < 6; round++) {
            world.restore(start);
            play(0, 4);
            // The JIT allocates a little in whichever round it compiles.
            bytes = Math.min(bytes, Allocation.bytesOf(() -> play(4, FRAMES)));
        }

        assertThat(bytes).isZero();
        assertThat(seen).isPositive();
        assertThat(hat.collider().x())
                .as("the crate was pushed, and carried the hat")
                .isGreaterThan(60);
        assertThat(rogue.collider().y()).as("through the doorway").isGreaterThan(48);
        assertThat(child.floor()).isSameAs(seesaw);
    }

    private void play(int from, int to) {
        for (int frame = from; frame < to; frame++) {
            layer.setKind(7, 6, frame % 2 == 0 ? ice : plank);
            layer.fill(0, 0, 4, 1, frame % 2 == 0 ? ice : plank);
            world.movePlatform(seesaw, 0.5, 0, frame < FRAMES / 2 ? 0.01 : -0.02);
            child.walk(0, 1);
            hat.walk(0, 1);
            hero.walk(2, 1);
            rogue.walk(0, frame < 15 ? 2 : 0);
            bat.setUpDirection(0.01 * frame, 1);
            bat.tryRotation(0.001 * frame);
            bat.walk(1, -1);
            hero.collider().setChildrenMirroredX(frame % 2 == 0);
            sword.attachTo(hero.collider(), 10 + frame % 3, 3);
            sword.setRotation(0.1 * frame);
            world.step();
            feel(hero);
            feel(bat);
        }
    }

    private void feel(Walker<String> walker) {
        seen += walker.collider().children().size() + walker.collider().walker().wallNormalX();
        if (walker.floorTile() != null) seen += walker.floorTile().tag();
        if (walker.wallTile() != null && walker.wall() != walker.ceiling()) {
            seen += walker.wallTile().tag();
        }
    }
}
