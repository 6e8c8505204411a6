package dev.graze.examples.rollback;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.Subscription;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Two players who race for coins. Graze saves the world; what else the game keeps, it must save itself. */
final class Duel {
    private static final long PLAYER = 1;
    private static final long GROUND = 2;
    private static final long COIN = 4;
    private static final int TILE = 16;
    private static final int COLUMNS = 40;
    private static final int FLOOR_ROW = 8;
    private static final double RUN = 3;
    private static final double JUMP = -6;
    private static final double GRAVITY = 0.4;

    private final World<Integer> world;
    private final List<Walker<Integer>> players = new ArrayList<>();
    private final double[] fall = new double[2];
    private final int[] coins = new int[2];

    Duel() {
        world = Graze.world();
        TileLayer<Integer> level = world.addTiles(-1, COLUMNS, FLOOR_ROW + 1, TILE, TILE, 0, 0);
        level.setLayers(GROUND);
        Shape block = Shape.box(TILE, TILE);
        for (int column = 0; column < COLUMNS; column++) level.setTile(column, FLOOR_ROW, block);
        for (int column : new int[] {0, 12, 27, COLUMNS - 1}) level.setTile(column, FLOOR_ROW - 1, block);
        for (int column = 4; column < COLUMNS - 3; column += 2) {
            Collider<Integer> coin = world.addStatic(-1, Shape.circle(4), TILE * column, TILE * (FLOOR_ROW - 1.5));
            coin.setLayers(COIN);
            coin.setSensor(true);
        }
        for (int player = 0; player < 2; player++) {
            double x = TILE * (player == 0 ? 2 : COLUMNS - 3);
            players.add(world.newWalker(world.add(player, Shape.box(12, 24), x, TILE * FLOOR_ROW - 24)));
        }
        listen();
    }

    /** Joins a game that is under way, from what its host has written. */
    Duel(DataInputStream in) throws IOException {
        world = Graze.builder().read(in, DataInput::readInt);
        for (int player = 0; player < 2; player++) {
            players.add(world.newWalker(Objects.requireNonNull(world.collider(in.readInt()))));
            fall[player] = in.readDouble();
            coins[player] = in.readInt();
        }
        // The host has heard the open contacts begin, and their coins are counted.
        listen().adoptOpenContacts();
    }

    /** Writes the whole game, for a player who joins late. Ids are the same in the world that they read. */
    void write(DataOutputStream out) throws IOException {
        world.write(out, DataOutput::writeInt);
        for (int player = 0; player < 2; player++) {
            out.writeInt(players.get(player).collider().id());
            out.writeDouble(fall[player]);
            out.writeInt(coins[player]);
        }
    }

    void play(Input first, Input second) {
        walk(0, first);
        walk(1, second);
        world.step();
    }

    int coins(int player) {
        return coins[player];
    }

    long checksum() {
        return world.checksum();
    }

    State newState() {
        return new State(world.snapshot(), fall.clone(), coins.clone());
    }

    void save(State into) {
        world.snapshot(into.world);
        System.arraycopy(fall, 0, into.fall, 0, fall.length);
        System.arraycopy(coins, 0, into.coins, 0, coins.length);
    }

    void restore(State from) {
        world.restore(from.world);
        System.arraycopy(from.fall, 0, fall, 0, fall.length);
        System.arraycopy(from.coins, 0, coins, 0, coins.length);
    }

    private Subscription listen() {
        return world.addListener(PLAYER, COIN, ContactListener.onBegin(contact -> {
            coins[contact.a().data()]++;
            contact.b().remove();
        }));
    }

    private void walk(int player, Input input) {
        Walker<Integer> walker = players.get(player);
        if (walker.onFloor()) fall[player] = input.jump() ? JUMP : 0;
        fall[player] += GRAVITY;
        walker.walk(RUN * input.direction(), fall[player]);
    }

    /** The whole game at the start of a frame. */
    static final class State {
        private final Snapshot world;
        private final double[] fall;
        private final int[] coins;

        private State(Snapshot world, double[] fall, int[] coins) {
            this.world = world;
            this.fall = fall;
            this.coins = coins;
        }
    }
}
