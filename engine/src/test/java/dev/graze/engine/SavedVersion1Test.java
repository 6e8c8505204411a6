package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.TileLayer.Kind;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A file of format version 1, with every feature in it. Every release must open it, so it is never written again. What
 * it holds is pinned here, and not its checksum, which may change.
 */
class SavedVersion1Test {
    private final List<Integer> data = new ArrayList<>();
    private final World<Integer> world;

    SavedVersion1Test() throws IOException {
        world = Graze.builder().read(new ByteArrayInputStream(Saves.version1()), in -> {
            data.add(in.readInt());
            return data.get(data.size() - 1);
        });
    }

    @Test
    void theSettingsTheIdsAndTheData() {
        assertThat(List.of(world.yAxis(), world.touchingCounts(), world.size(), world.idLimit()))
                .containsExactly(YAxis.UP, false, 10, 14);
        assertThat(data).containsExactly(100, 101, 102, 104, 105, 106, 107, 208, 108, 109, 110, 111, 112, 113);
        assertThat(world.add(0, Shape.circle(1), 0, 0).id()).isEqualTo(3);
        assertThat(world.add(0, Shape.circle(1), 0, 0).id()).isEqualTo(14);
    }

    @Test
    void theTiles() {
        TileLayer<Integer> ground = (TileLayer<Integer>) world.collider(0);
        assertThat(List.of(
                        ground.columns(),
                        ground.rows(),
                        ground.tileWidth(),
                        ground.tileHeight(),
                        ground.x(),
                        ground.y()))
                .containsExactly(8, 3, 16.0, 8.0, -16.0, -8.0);
        assertThat(ground.kind(5, 0)).isEqualTo(Kind.of(Shape.box(16, 8)).withTag(7));
        assertThat(ground.kind(0, 2))
                .isEqualTo(Kind.of(Shape.triangle(0, 0, 16, 0, 0, 40)).withOneWay(Side.RIGHT));
        assertThat(ground.kind(1, 1)).isNull();
    }

    @Test
    void theShapesAndTheSettingsOfColliders() {
        Collider<Integer> ship = world.collider(4);
        assertThat(ship.shape())
                .isEqualTo(Shape.compound(
                        Shape.capsule(0, 0, 3, 4, 1),
                        Shape.segment(0, 0, 0, 9),
                        Shape.box(2, 0).translated(1, 1)));
        assertThat(List.of(
                        ship.x(),
                        ship.y(),
                        ship.rotation(),
                        ship.layers(),
                        ship.mask(),
                        ship.solidMask(),
                        ship.oneWay(),
                        ship.weight()))
                .containsExactly(1e9, -0.25, 0.5, 6L, 5L, 3L, Side.BOTTOM, 2.5);
        assertThat(List.of(ship.isEnabled(), ship.isStatic(), ship.isSensor(), ship.childrenMirroredY()))
                .containsExactly(false, false, false, true);
    }

    @Test
    void theWalkers() {
        Walker<Integer> hero = world.collider(1).walker();
        assertThat(List.of(
                        hero.maxSlope(), hero.snapDistance(), hero.stepHeight(), hero.cornerNudge(), hero.ledgeNudge()))
                .containsExactly(0.5, 4.0, 1.0, 2.0, 3.0);
        assertThat(List.of(
                        hero.floorTile().column(),
                        hero.floorTile().tag(),
                        hero.floorNormalY(),
                        hero.wall().id(),
                        hero.wallDirection(),
                        hero.carriesRiders()))
                .containsExactly(2, 7, 1.0, 5, 1, true);
        Walker<Integer> crate = world.collider(12).walker();
        assertThat(List.of(crate.isTopDown(), crate.isPushable(), crate.upX(), crate.snapDistance()))
                .containsExactly(true, true, -1.0, Double.NaN);

        Walker<Integer> rider = world.collider(11).walker();
        assertThat(List.of(rider.floor().id(), rider.floorDx(), rider.ceiling() == null))
                .containsExactly(10, 2.0, true);
        rider.walk(0, -20);
        assertThat(rider.collider().y()).as("it was dropping").isEqualTo(84);
    }

    @Test
    void theChild() {
        Collider<Integer> sword = world.collider(2);
        assertThat(List.of(sword.parent().id(), sword.offsetX(), sword.offsetY(), sword.shape(), sword.isSensor()))
                .containsExactly(1, 8.0, 20.0, Shape.box(6, 2), true);
        sword.parent().setPosition(500, 0);
        assertThat(List.of(sword.minX(), sword.minY())).as("mirrored").containsExactly(494.0, 20.0);
    }

    @Test
    void theContactsThePendingEndsAndTheSweep() {
        assertThat(world.contacts())
                .extracting(each -> each.a().id() + "-" + each.b().id() + " " + each.depth() + " " + each.time())
                .containsExactly("13-0 1.0 1.0", "6-5 0.0 0.25", "7-8 2.0 1.0", "8-9 1.0 1.0");
        assertThat(world.contacts().get(3).b().parent().id()).isEqualTo(7);

        List<String> events = new ArrayList<>();
        world.addListener(ContactListener.onEnd(each -> events.add("end " + each.dataA() + "-" + each.dataB())))
                .adoptOpenContacts();
        world.addListener(2, -1, ContactListener.onEnd(each -> events.add("end on layer 2")))
                .adoptOpenContacts();
        world.addListener(ContactListener.onBegin(
                        each -> events.add("begin " + each.dataA() + "-" + each.dataB() + " at " + each.time())))
                .adoptOpenContacts();
        world.step();
        assertThat(events)
                .containsExactly("end 113-100", "end 107-108", "end on layer 2", "end 108-109", "end on layer 2");
        assertThat(world.contacts())
                .extracting(Contact::time)
                .as("the bullet flies back")
                .containsExactly(0.5);
    }
}
