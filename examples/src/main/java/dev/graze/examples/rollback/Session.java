package dev.graze.examples.rollback;

import java.util.ArrayList;
import java.util.List;

/**
 * One player's side of a networked game. It never waits: it guesses that the other player holds the same keys as last
 * heard, and when an input proves that wrong it goes back and plays the frames since again.
 */
final class Session {
    private final Duel game;

    /** The state before each of the last frames, by frame modulo its size. */
    private final List<Duel.State> ring = new ArrayList<>();

    private final List<Input> own = new ArrayList<>();
    private final List<Input> heard = new ArrayList<>();

    /** Makes a session that can go back so many frames. */
    Session(Duel game, int window) {
        this.game = game;
        for (int i = 0; i < window; i++) ring.add(game.newState());
    }

    /** Plays the next frame. */
    void advance(Input input) {
        own.add(input);
        play(own.size() - 1);
    }

    /** Takes the other player's next input, and returns how many frames it had to play again. */
    int receive(Input input) {
        int frame = heard.size();
        int late = own.size() - frame;
        if (late > ring.size()) {
            throw new IllegalStateException("an input is " + late + " frames late, but " + ring.size() + " are saved");
        }
        boolean wasForeseen = late <= 0 || input.equals(otherInput(frame));
        heard.add(input);
        if (wasForeseen) return 0;
        game.restore(ring.get(frame % ring.size()));
        for (int again = frame; again < own.size(); again++) play(again);
        return late;
    }

    private void play(int frame) {
        game.save(ring.get(frame % ring.size()));
        game.play(own.get(frame), otherInput(frame));
    }

    private Input otherInput(int frame) {
        return heard.isEmpty() ? Input.NONE : heard.get(Math.min(frame, heard.size() - 1));
    }
}
