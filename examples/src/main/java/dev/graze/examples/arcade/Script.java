package dev.graze.examples.arcade;

import dev.graze.examples.demo.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Plays a game. Each cue waits for something to happen and counts no frames, so rounding cannot derail it. */
public final class Script<G extends Playable> {

    private static final int MAX_FRAMES_PER_CUE = 10 * Playable.FRAMES_PER_SECOND;

    private record Cue<G>(Predicate<G> until, Set<Key> keys) {}

    private final List<Cue<G>> cues = new ArrayList<>();

    /** Appends a cue: hold some keys down until something is true. */
    public Script<G> hold(Predicate<G> until, Key... keys) {
        cues.add(new Cue<>(until, Set.of(keys)));
        return this;
    }

    /** Plays a new game through all cues and returns the number of frames. The listener gets each one's number. */
    public int play(G game, IntConsumer afterFrame) {
        int frame = 0;
        for (int i = 0; i < cues.size(); i++) {
            Cue<G> cue = cues.get(i);
            for (int waited = 0; !cue.until().test(game); waited++) {
                if (waited > MAX_FRAMES_PER_CUE) {
                    throw new IllegalStateException("the run is stuck at cue " + (i + 1) + ": " + game.score());
                }
                game.tick(cue.keys());
                afterFrame.accept(++frame);
            }
        }
        return frame;
    }
}
