package dev.graze.engine.model;

import java.util.List;

/**
 * A run of frames in which the colliders move in one manner. An engine chooses how to step by who moves and how fast,
 * and keeps what it can from step to step, so each manner must last, and be disturbed in every way.
 */
final class Phase {
    private enum Manner {
        /** Nothing but operations at random. */
        CHAOS,
        STILL,
        /** All movers, slowly and steadily. */
        DRIFT,
        /** As DRIFT, for one in sixteen. */
        FEW_DRIFT,
        /** As DRIFT, with the statics too. */
        ALL_DRIFT,
        /** As DRIFT, but one in sixteen is fast. */
        MIXED,
        RUSH,
        TELEPORT,
        /** Towards one spot, until the movers are scattered again at the end. */
        PILE_UP,
        /** A few walkers under gravity, and a platform. */
        PLAY
    }

    private final Game game;
    private final Manner manner;
    private final int frames;

    /** One frame in so many has random operations; 0 for none. */
    private final int disturbance;

    /** 0 for one call per collider, 1 for doubles at once, 2 for floats at once. */
    private final int setter;

    private final int salt;
    private final double speed;
    private int frame;

    Phase(Game game) {
        this.game = game;
        Dice dice = game.dice;
        manner = pickManner(game);
        boolean isShort = manner == Manner.TELEPORT || manner == Manner.PILE_UP || manner == Manner.RUSH;
        frames = isShort ? 2 + dice.below(10) : dice.pick(8, 25, 45, 70);
        disturbance = dice.pick(0, 10, 3, 2, 1, 1);
        setter = dice.below(3);
        salt = dice.below(1 << 20);
        speed = dice.pick(1 / 16.0, 1 / 16.0, 1 / 64.0, 0.013, 0.25);
    }

    /** A crowd is mostly calm, since only then does a step build on earlier ones. */
    private static Manner pickManner(Game game) {
        Dice dice = game.dice;
        if (dice.oneIn(2)) return dice.pick(Manner.values());
        return game.style.isCrowd() ? dice.pick(Manner.STILL, Manner.FEW_DRIFT) : Manner.CHAOS;
    }

    /** Plays a frame or, as a networked game does, a few frames twice, or returns false if the phase is over. */
    boolean playFrame() {
        if (frame == frames) return false;
        if (!game.style.has(Operation.RESTORE) || !game.dice.oneIn(30)) {
            advance();
            return true;
        }
        int first = frame;
        int end = Math.min(frames, first + 1 + game.dice.below(8));
        game.rollbacks.playTwice(() -> {
            frame = first;
            while (frame < end) advance();
        });
        return true;
    }

    private void advance() {
        if (manner == Manner.CHAOS) {
            for (int i = 0; i < 32; i++) game.performAny();
        } else {
            if (manner == Manner.PLAY) {
                play();
            } else if (manner != Manner.STILL) {
                game.perform(manner, this::moveAll);
            }
            for (int i = game.dice.oneIn(disturbance) ? 1 + game.dice.below(4) : 0; i > 0; i--) game.performAny();
            game.perform(Operation.STEP);
        }
        frame++;
    }

    private void moveAll() {
        List<Body> bodies =
                game.model.present(body -> body.attachment == null && (!body.isStatic || manner == Manner.ALL_DRIFT));
        double[] xs = new double[bodies.size()];
        double[] ys = new double[bodies.size()];
        for (int i = 0; i < xs.length; i++) {
            Body body = bodies.get(i);
            xs[i] = next(body.x, body.id, 0);
            ys[i] = next(body.y, body.id, 8);
            if (setter == 0 && (xs[i] != body.x || ys[i] != body.y)) game.changes.place(body, xs[i], ys[i]);
        }
        if (setter > 0) game.changes.placeAtOnce(bodies, xs, ys, setter == 2);
    }

    /** Returns a coordinate in the next frame. Each id has its own steady velocity, read from some bits of a hash. */
    private double next(double coordinate, int id, int firstBit) {
        int hash = (id + salt) * 0x9E3779B9 >>> 12;
        int heading = (hash >> firstBit & 0xff) % 5 - 2;
        boolean isOneOfFew = hash >> 16 == 0;
        double centre = game.style.origin() + game.style.span() / 2;
        if (Math.abs(coordinate - centre) > 1e4) return coordinate;
        return switch (manner) {
            case FEW_DRIFT -> coordinate + (isOneOfFew ? heading * speed * 4 : 0);
            case MIXED -> coordinate + heading * (isOneOfFew ? (frame % 10 < 5 ? 2 : -2) : speed);
            case RUSH -> coordinate + heading * (frame % 4 < 2 ? 2.5 : -2.5);
            case TELEPORT -> game.dice.place();
            case PILE_UP ->
                frame == frames - 1 ? game.dice.place() : Math.rint(coordinate + (centre - coordinate) / 12);
            default -> coordinate + heading * speed;
        };
    }

    private void play() {
        if (game.model.bodies.isEmpty()) return;
        double fall = -game.model.compass.up() * (frame % 12 == 11 ? -2 : 1);
        for (int i = 0; i < 4; i++) {
            Body body = game.model.bodies.get((salt + i) % game.model.bodies.size());
            double dx = ((salt >> i) + frame / 9) % 3 - 1;
            if (body == null || body.removed) continue;
            if (i == 0) {
                game.perform(
                        Operation.MOVE_PLATFORM, () -> game.platforms.move(body.id, dx / 2, frame / 6 % 2 - 0.5, 0));
            } else {
                game.perform(Operation.WALK, () -> game.walks.walk(body, dx, fall));
            }
        }
    }

    @Override
    public String toString() {
        return "frame " + frame + " of " + manner;
    }
}
