package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;
import static dev.graze.engine.model.Checks.requireRefused;

import dev.graze.api.Snapshot;
import dev.graze.api.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Takes snapshots, goes back and forth between them, and plays stretches of a game twice. */
final class Rollbacks {
    private static final int SLOTS = 3;

    /** A snapshot, and all that must be so again after its restore. */
    private record Moment(Snapshot snapshot, Model.Saved model, long checksum, List<Object> floors, Body removed) {}

    private final Game game;
    private final List<Moment> moments = new ArrayList<>();

    /** The snapshot that each replay overwrites, or null before the first. */
    private Snapshot ofReplays;

    private boolean isReplaying;

    Rollbacks(Game game) {
        this.game = game;
    }

    /** Returns whether the operations of now are done twice. */
    boolean isReplaying() {
        return isReplaying;
    }

    /** Drops the snapshots of a world that the game has left. */
    void forget() {
        moments.clear();
        ofReplays = null;
    }

    void snapshot() {
        if (game.isInListener()) {
            requireRefused(IllegalStateException.class, "a snapshot in a listener", game.world::snapshot);
            return;
        }
        Moment oldest = moments.size() == SLOTS ? moments.remove(0) : null;
        moments.add(save(oldest == null || game.dice.oneIn(4) ? null : oldest.snapshot));
    }

    void restore() {
        if (moments.isEmpty()) return;
        Moment moment = game.dice.pickOf(moments);
        if (game.isInListener()) {
            Snapshot snapshot = moment.snapshot;
            requireRefused(IllegalStateException.class, "a restore in a listener", () -> game.world.restore(snapshot));
            requireRefused(IllegalStateException.class, "a reuse in a listener", () -> game.world.snapshot(snapshot));
        } else {
            restore(moment);
        }
    }

    /** Plays a stretch, rolls it back, and plays it again with the same dice. */
    void playTwice(Runnable stretch) {
        Dice dice = game.dice;
        long seed = dice.random().nextLong();
        long transcript = game.transcript;
        Moment start = save(ofReplays);
        ofReplays = start.snapshot;
        isReplaying = true;
        List<Long> first = play(stretch, seed, transcript);
        game.perform(Operation.RESTORE, () -> restore(start));
        requireEqual(play(stretch, seed, transcript), first, "a replay gives the same answers and checksum", game);
        isReplaying = false;
        game.dice = dice;
        game.tally.add(Tally.Kind.REPLAY);
    }

    private List<Long> play(Runnable stretch, long seed, long transcript) {
        game.dice = new Dice(new SplittableRandom(seed), game.style);
        game.transcript = transcript;
        stretch.run();
        return List.of(game.transcript, game.world.checksum());
    }

    private Moment save(Snapshot reuse) {
        Snapshot snapshot = reuse == null ? game.world.snapshot() : game.world.snapshot(reuse);
        require(reuse == null || snapshot == reuse, "a snapshot that is reused is returned");
        long checksum = game.world.checksum();
        game.note(checksum);
        return new Moment(snapshot, game.model.save(), checksum, floors(), game.refusals.lastRemoved());
    }

    private void restore(Moment moment) {
        List<Body> before = game.model.present();
        game.world.restore(moment.snapshot);
        game.model.restore(moment.model);
        game.refusals.remember(moment.removed);
        game.tally.add(Tally.Kind.ROLLBACK);
        before.forEach(this::checkLeftBehind);
        requireEqual(floors(), moment.floors, "a restore brings back what walkers stand on", game);
        if (game.dice.oneIn(2)) return;
        requireEqual(game.world.checksum(), moment.checksum, "a restore brings back the checksum", game);
        game.audit.checkSomething();
    }

    /** Takes a body as it was before a restore. */
    private void checkLeftBehind(Body old) {
        Body now = old.id < game.model.bodies.size() ? game.model.bodies.get(old.id) : null;
        boolean isGone = now == null || now.handle != old.handle || now.removed;
        require(old.handle.isRemoved() == isGone, "a restore removes what the snapshot lacks", old, now);
        if (isGone) game.refusals.remember(old);
        if (old.gait == null || (!isGone && now.gait != null && now.gait.walker() == old.gait.walker())) return;
        Walker<Integer> walker = old.gait.walker();
        requireRefused(IllegalStateException.class, "a walker that the snapshot lacks", () -> walker.walk(1, 1));
    }

    private List<Object> floors() {
        List<Object> floors = new ArrayList<>();
        for (Body body : game.model.present(each -> each.gait != null)) {
            Walker<Integer> walker = body.gait.walker();
            floors.add(Arrays.asList(walker.floor(), walker.floorNormalX(), walker.floorNormalY(), walker.crushed()));
        }
        return floors;
    }
}
