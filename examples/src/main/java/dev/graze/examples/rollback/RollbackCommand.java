package dev.graze.examples.rollback;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code graze rollback}: plays a game three ways and compares them: without delay, with rollback, and joined late. */
@Command(
        name = "rollback",
        description = "Play a game whose inputs come 8 frames late, roll back, and compare it with one without delay.")
public final class RollbackCommand implements Callable<Integer> {
    private static final int DELAY = 8;
    private static final int FRAMES = 180;
    private static final int JOINING_FRAME = 100;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Duel undelayed = new Duel();
        play(undelayed, 0, JOINING_FRAME);
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        undelayed.write(new DataOutputStream(message));
        play(undelayed, JOINING_FRAME, FRAMES);

        Duel joined = new Duel(new DataInputStream(new ByteArrayInputStream(message.toByteArray())));
        play(joined, JOINING_FRAME, FRAMES);

        Duel delayed = new Duel();
        Session session = new Session(delayed, DELAY);
        PrintWriter out = spec.commandLine().getOut();
        for (int frame = 0; frame < FRAMES + DELAY; frame++) {
            int replayed = frame >= DELAY ? session.receive(other(frame - DELAY)) : 0;
            if (replayed > 0) {
                out.println("Frame " + frame + ": the input of frame " + (frame - DELAY) + " was not as guessed; rolled"
                        + " back " + replayed + " frames");
            }
            if (frame < FRAMES) session.advance(own(frame));
        }
        out.println("Without delay: " + describe(undelayed));
        out.println("With rollback: " + describe(delayed));
        out.println("Joined late:   " + describe(joined));
        String expected = describe(undelayed);
        return expected.equals(describe(delayed)) && expected.equals(describe(joined)) ? 0 : 1;
    }

    private static void play(Duel game, int from, int to) {
        for (int frame = from; frame < to; frame++) game.play(own(frame), other(frame));
    }

    private static String describe(Duel game) {
        return "checksum " + HexFormat.of().toHexDigits(game.checksum()) + ", coins " + game.coins(0) + " to "
                + game.coins(1);
    }

    private static Input own(int frame) {
        return new Input(1, frame >= 40 && frame < 50);
    }

    private static Input other(int frame) {
        return new Input(frame < 10 ? 0 : frame < 150 ? -1 : 1, frame >= 50 && frame < 60);
    }
}
