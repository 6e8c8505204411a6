package dev.graze.engine;

import dev.graze.api.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Writes and reads worlds whose data are numbers. */
public final class Saves {
    static final int HEADER = 28;

    private Saves() {}

    public static byte[] write(World<Integer> world) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            world.write(bytes, DataOutput::writeInt);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static World<Integer> read(Graze.Builder builder, byte[] bytes) {
        try {
            return builder.read(new ByteArrayInputStream(bytes), DataInput::readInt);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the file that {@link SavedVersion1Test} describes. */
    static byte[] version1() throws IOException {
        try (InputStream bytes = Saves.class.getResourceAsStream("/saved/version-1.graze")) {
            return bytes.readAllBytes();
        }
    }

    /** Returns a file with a body, a header that claims some things of it, and right CRCs: by the manual alone. */
    static byte[] sealed(int version, long length, byte[] body) {
        ByteBuffer file = ByteBuffer.allocate(HEADER + body.length);
        file.put((byte) 0x89)
                .put("GRAZE\r\n".getBytes(StandardCharsets.US_ASCII))
                .putInt(version)
                .putLong(length)
                .putInt(crc(body));
        return file.putInt(crc(Arrays.copyOf(file.array(), file.position())))
                .put(body)
                .array();
    }

    private static int crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
