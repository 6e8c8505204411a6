package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.engine.Graze;
import dev.graze.engine.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

/** Plays the game of one seed and, for some seeds, again on a world of another make, which must give the same. */
final class Match {
    /** A step keeps and carries pairs only in a crowd, so even a short run must have several. */
    private static final int CROWD_EVERY = 3;

    /** Its threads are daemons, so it needs no shutdown. */
    private static final Executor POOL = new ForkJoinPool(2);

    private final long seed;
    private final Tally tally;
    private final Style style;
    private final int make;
    private final boolean hasTwin;
    private int tasks;

    /** The first game's transcript after each frame. */
    private final List<Long> transcripts = new ArrayList<>();

    Match(long seed, Tally tally) {
        this.seed = seed;
        this.tally = tally;
        Dice dice = new Dice(new SplittableRandom(~seed), null);
        boolean isCrowd = seed % CROWD_EVERY == 0;
        int population = !isCrowd ? dice.pick(3, 6, 12, 12, 24, 40) : dice.oneIn(30) ? 600 : dice.pick(80, 100, 140);
        style = Style.of(dice.random(), population);
        make = dice.below(isCrowd ? 12 : 6);
        hasTwin = dice.oneIn(4);
    }

    void play() {
        play(make, false);
        if (hasTwin) play(make < 3 ? 3 : Math.floorMod(seed / CROWD_EVERY, 3), true);
    }

    private void play(int itsMake, boolean isTwin) {
        Game game = new Game(style, builder(itsMake), new Dice(new SplittableRandom(seed), style), tally);
        Phase phase = null;
        int frame = 0;
        try {
            game.perform(Operation.LISTEN);
            for (int phases = 0; phases < 4; phases++) {
                populate(game);
                for (phase = new Phase(game); phase.playFrame(); frame++) {
                    if (!isTwin) transcripts.add(game.transcript);
                    require(game.transcript == transcripts.get(frame), "twins give the same answers, bit for bit");
                }
            }
            game.audit.checkColliders();
            require(itsMake != 2 || !style.isCrowd() || tasks > 0, "a crowd with a pool uses it");
        } catch (RuntimeException | AssertionError broken) {
            String where = "-Dgraze.game=" + seed + (isTwin ? ", twin" : "") + " of make " + itsMake + ", " + phase;
            throw new AssertionError(where + "\n" + game + "\n" + broken.getMessage(), broken);
        }
    }

    private void populate(Game game) {
        for (int size = game.world.size(); size < style.population(); size++) {
            game.perform(Operation.ADD);
            if (game.dice.oneIn(4)) game.performAny();
        }
    }

    private void execute(Runnable task) {
        tasks++;
        tally.add(Tally.Kind.TASK_FOR_THE_POOL);
        POOL.execute(task);
    }

    private Graze.Builder builder(int itsMake) {
        Graze.Builder builder = style.builder();
        if (style.maxContacts() > 0) builder.maxContacts(style.maxContacts());
        switch (itsMake) {
            case 0 -> builder.cellSize(seed % 2 == 0 ? 0.001 : 33);
            case 1 -> builder.broadphase(SloppyBroadphase::new);
            case 2 -> Internals.withTinyShares(builder).executor(this::execute, 3);
            default -> {}
        }
        return builder;
    }
}
