package dev.graze.portable;

import dev.graze.api.Snapshot;
import dev.graze.engine.Graze;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Base64;

/** Plays the arena through rollbacks and saved worlds, and prints all that must be the same in every runtime. */
public final class Replay {
    private static final int FRAMES = 180;
    private static final int STRETCH = 30;

    private Replay() {}

    /** Takes no arguments. */
    public static void main(String[] args) throws IOException {
        Arena game = new Arena(Arena.newWorld());
        byte[] saved = {};
        for (int start = 0; start < FRAMES; start += STRETCH) {
            Snapshot before = game.world.snapshot();
            game.play(start);
            game.world.restore(before);
            for (int frame = start; frame < start + STRETCH; frame++) game.play(frame);
            System.out.println("checksum " + game.world.checksum() + ", heard " + game.heard);

            ByteArrayOutputStream out = new ByteArrayOutputStream();
            game.world.write(out, DataOutput::writeInt);
            saved = out.toByteArray();
            game = new Arena(Graze.builder().read(new ByteArrayInputStream(saved), DataInput::readInt));
        }
        System.out.println(Base64.getEncoder().encodeToString(saved));
    }
}
