package dev.graze.portable;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Query;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.Arrays;
import java.util.Objects;

/** A game that uses every feature of a world. All of its state is in that world, so a copy can go on from any frame. */
final class Arena {
    private static final int LEVEL = 0;
    private static final int LIFT = 1;
    private static final int BULLET = 2;
    private static final int HERO = 3;
    private static final int CRATE = 4;
    private static final int SPY = 5;
    private static final int SWORD = 6;
    private static final int FIRST_MOB = 7;
    private static final int MOBS = 150;

    final World<Integer> world;

    /** A hash of every event and every answer. */
    long heard;

    Arena(World<Integer> world) {
        this.world = world;
        world.setPairFilter((a, b) -> (a.data() + b.data()) % 11 != 0);
        world.addListener(ContactListener.onBegin(this::note)).adoptOpenContacts();
        world.addListener(2, -1, ContactListener.onEnd(this::note)).adoptOpenContacts();
    }

    static World<Integer> newWorld() {
        World<Integer> world = Graze.world();
        TileLayer<Integer> level = world.addTiles(LEVEL, 40, 20, 16, 16, 0, 0);
        level.fill(0, 0, 40, 20, TileLayer.Kind.of(Shape.box(16, 16)).withTag(1));
        level.fill(1, 1, 38, 18, null);
        level.setTile(12, 18, Shape.triangle(0, 16, 16, 16, 16, 0));
        level.fill(4, 15, 3, 1, TileLayer.Kind.of(Shape.box(16, 4)).withOneWay(Side.TOP));
        world.add(LIFT, Shape.box(80, 6).translated(-40, 0), 300, 280);
        world.add(BULLET, Shape.circle(1), 30, 100).setSwept(true);

        Walker<Integer> hero = world.newWalker(world.add(HERO, Shape.capsule(0, 0, 0, 10, 5), 80, 200));
        hero.setStepHeight(4);
        hero.setCornerNudge(3);
        hero.setLedgeNudge(2);
        hero.setCarriesRiders(true);
        world.newWalker(world.add(CRATE, Shape.box(14, 14), 130, 280)).setPushable(true);
        Walker<Integer> spy = world.newWalker(world.add(SPY, Shape.ellipse(7, 4), 500, 60));
        spy.setUpDirection(0.6, 0.8);
        Collider<Integer> sword = world.add(SWORD, Shape.sector(30, -0.7, 0.7), 0, 0);
        sword.setSensor(true);
        sword.attachTo(hero.collider(), 3, 0);

        Shape[] shapes = {
            Shape.circle(5),
            Shape.box(8, 6),
            Shape.polygon(0, 0, 9, 0, 9, 3, 3, 3, 3, 9, 0, 9).scaled(1, 1.3)
        };
        for (int i = 0; i < MOBS; i++) {
            Collider<Integer> mob = world.add(FIRST_MOB + i, shapes[i % 9 < 7 ? 0 : i % 9 - 6], 0, 0);
            mob.setLayers(2);
            mob.setWeight(1 + i % 3);
            mob.setRotation(0.37 * i);
            world.placeNear(mob, 400, 120, 200);
        }
        world.addStatic(-1, Shape.polyline(200, 40, 230, 90, 210, 160), 0, 0);
        return world;
    }

    void play(int frame) {
        Walker<Integer> hero = world.newWalker(collider(HERO));
        if (frame == 40) hero.dropThrough();
        collider(HERO).setChildrenMirroredX(frame % 50 > 25);
        note(hero.walk(frame < 30 ? 0 : 2.3, frame % 70 > 62 ? -5 : 4));
        note(world.newWalker(collider(CRATE)).walk(0, 3));
        note(world.newWalker(collider(SPY)).walk(-1, -2.5));
        world.movePlatform(collider(LIFT), -0.5, 0.02, 0.003);
        collider(BULLET).setPosition(30 + frame * 97 % 560, 100 + frame % 40);
        moveMobs(frame);
        if (frame % 45 == 44) world.add(-2, Shape.box(40, 40), 380, 100).setSensor(true);
        if (frame % 45 == 20 && frame > 45) {
            world.colliders().get(world.size() - 1).remove();
        }
        world.step();
        ask(frame);
    }

    private void moveMobs(int frame) {
        int[] ids = new int[MOBS];
        double[] dxs = new double[MOBS];
        double[] dys = new double[MOBS];
        Arrays.setAll(ids, i -> FIRST_MOB + i);
        world.getPositions(ids, dxs, dys, MOBS);
        for (int i = 0; i < MOBS; i++) {
            dxs[i] = (collider(HERO).x() - dxs[i]) / 150;
            dys[i] = (collider(HERO).y() - dys[i]) / 150;
        }
        world.moveCrowd(ids, dxs, dys, MOBS);
        // A round trip through floats must leave the positions alone.
        float[] xs = new float[MOBS];
        float[] ys = new float[MOBS];
        world.getPositions(ids, xs, ys, MOBS);
        world.setPositions(ids, xs, ys, MOBS);
        Collider<Integer> stray = collider(FIRST_MOB + frame % MOBS);
        world.pushOut(stray);
        note(world.move(stray, 25, -13, (mover, other) -> Response.BOUNCE));
    }

    private void ask(int frame) {
        Query<Integer> query = world.newQuery();
        for (Hit<Integer> hit : query.rayAll(20, 20 + frame, 620, 290)) note(hit.time(), hit.normalX());
        for (Hit<Integer> hit : query.castAll(Shape.circle(3), 600, 30, -500, frame)) note(hit.time(), hit.normalY());
        note(
                query.nearest(300, 150, 3, 500).get(2).id(),
                query.circle(350, 150, 40).size());
        note(
                query.distance(collider(SPY), collider(LIFT)).length(),
                query.tiles(0, 280, 220, 20).size());
        query.pairsWithin(12, (low, high, dx, dy) -> note(dx, dy));
        askFromAfar(query, frame);
    }

    /** These are more cells away than an int can count. */
    private void askFromAfar(Query<Integer> query, int frame) {
        double far = 7e11 + 1e9 * frame;
        note(
                query.tiles(-far, 280, 2 * far, 30).size(),
                query.nearest(-far, frame, 2, 2 * far).size());
        for (Hit<Integer> hit : query.rayAll(20, 20 + frame, far, 0.3 * far)) {
            note(hit.time(), hit.other().id());
        }
        note(((TileLayer<Integer>) collider(LEVEL)).columnAt(far), 0);
    }

    private Collider<Integer> collider(int id) {
        return Objects.requireNonNull(world.collider(id));
    }

    private void note(Move<Integer> move) {
        note(move.x(), move.y() + move.hits().size());
    }

    private void note(Contact<Integer> contact) {
        note(contact.dataA(), contact.dataB() + contact.depth() + contact.normalX() + contact.pointY());
    }

    private void note(double one, double other) {
        heard = 31 * (31 * heard + Double.doubleToLongBits(one)) + Double.doubleToLongBits(other);
    }
}
