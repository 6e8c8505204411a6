package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * A target for Jazzer, which starts from the saved sample. Its input gets right CRCs, so that it reaches the reader of
 * the body. The result must be an {@link IOException}, or a world that can be played and saved again. From the
 * project's root:
 *
 * <pre>mvn -Pfuzz -Dquick -DskipTests -Dfuzz.seconds=90 -pl engine -am test</pre>
 */
public final class WorldFuzzer {
    private WorldFuzzer() {}

    public static void fuzzerTestOneInput(byte[] file) {
        opens(Arrays.copyOfRange(file, Math.min(Saves.HEADER, file.length), file.length));
    }

    /** Returns whether a body is read, and checks the world if it is. */
    static boolean opens(byte[] body) {
        World<Integer> world;
        try {
            world = Graze.builder()
                    .read(new ByteArrayInputStream(Saves.sealed(1, body.length, body)), DataInput::readInt);
        } catch (IOException refused) {
            return false;
        }
        requireCopyable(world);
        world.addListener(ContactListener.onEnd(Contact::copy)).adoptOpenContacts();
        for (int frame = 0; frame < 2; frame++) {
            world.contacts().forEach(Contact::copy);
            List.copyOf(world.colliders()).forEach(each -> play(world, each));
            world.newQuery().ray(-50, -20, 150, 110);
            world.step();
        }
        requireCopyable(world);
        return true;
    }

    private static void play(World<Integer> world, Collider<Integer> collider) {
        if (collider instanceof TileLayer<Integer> layer) layer.clearTile(0, 0);
        boolean isNearLimit =
                Math.max(Math.max(-collider.minX(), collider.maxX()), Math.max(-collider.minY(), collider.maxY()))
                        > 1e11;
        if (isNearLimit
                || collider.isStatic()
                || collider.parent() != null
                || !collider.shape().hasArea()) return;
        try {
            if (collider.walker() != null) {
                collider.walker().walk(3, -4);
            } else {
                world.movePlatform(collider, 1, 2);
            }
        } catch (IllegalArgumentException refusal) {
            // A child, or a step of any height, may take it past the limit.
            if (!refusal.getMessage().contains("1e12")) throw refusal;
        }
    }

    private static void requireCopyable(World<Integer> world) {
        if (Saves.read(Graze.builder(), Saves.write(world)).checksum() != world.checksum()) {
            throw new AssertionError("a copy has another checksum");
        }
    }
}
