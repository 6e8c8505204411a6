package dev.graze.engine.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** One call that a game makes. {@link Game} reads the three numbers, from 0 up, as suits the kind. */
record Action(Kind kind, int target, int u, int v) {
    static final int MAX_NUMBER = 999;

    /** The calls, each with how often it is drawn. */
    enum Kind {
        STEP(24),
        ADD(14),
        ADD_STATIC(6),
        NUDGE(10),
        PLACE(5),
        PLACE_MANY(3),
        RESIZE(5),
        SET_LAYERS(6),
        SET_MASK(3),
        SET_SENSOR(3),
        SET_ENABLED(4),
        RESPAWN(3),
        REMOVE(7),
        LISTEN(2),
        LISTEN_LAYERED(4),
        CLOSE(2),
        SET_FILTER(2),
        CLEAR(1);

        static final List<Kind> WEIGHTED = Arrays.stream(values())
                .flatMap(kind -> Collections.nCopies(kind.weight, kind).stream())
                .toList();

        private final int weight;

        Kind(int weight) {
            this.weight = weight;
        }
    }

    static Action of(Kind kind, Random random) {
        return new Action(kind, random.nextInt(MAX_NUMBER), random.nextInt(MAX_NUMBER), random.nextInt(MAX_NUMBER));
    }

    /** Draws any action but a step. Clearing is made rare, or no world would grow old. */
    static Action change(Random random) {
        while (true) {
            Kind kind = Kind.WEIGHTED.get(random.nextInt(Kind.WEIGHTED.size()));
            if (kind != Kind.STEP && (kind != Kind.CLEAR || random.nextInt(10) == 0)) return of(kind, random);
        }
    }
}
