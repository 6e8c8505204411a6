package dev.graze.examples.arcade;

import dev.graze.api.World;
import dev.graze.examples.demo.Key;
import java.util.Set;

/** A game in progress. Its distances are in pixels, and its times in frames. */
public interface Playable {

    /** The rate of {@link #tick}. */
    int FRAMES_PER_SECOND = 50;

    /** Plays one frame. */
    void tick(Set<Key> keys);

    World<?> world();

    /** Returns what the player has achieved, for the end of a scripted run. */
    String score();
}
