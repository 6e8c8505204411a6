package dev.graze.engine.state;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** The header of a saved world, and the checks on its body. {@code docs/saving.md} has the format. */
public final class Envelope {
    /** The longest array that every JVM can make. */
    static final int MOST_BYTES = Integer.MAX_VALUE - 8;

    /** 0x89, "GRAZE", CR, LF: a copy in text mode changes it. */
    private static final long SIGNATURE = 0x894752415A450D0AL;

    private static final int VERSION = 1;
    private static final int VERSION_AT = 8;
    private static final int LENGTH_AT = 12;
    private static final int BODY_CRC_AT = 20;
    private static final int HEADER_CRC_AT = 24;
    private static final int HEADER = 28;
    private static final int FIRST_BUFFER = 1 << 16;
    private static final int GROWTH = 4;

    private Envelope() {}

    /** Writes a header and a body. */
    public static void write(OutputStream out, BodyOutput body) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER);
        header.putLong(SIGNATURE).putInt(VERSION).putLong(body.size()).putInt(crc(body.bytes(), body.size()));
        header.putInt(crc(header.array(), HEADER_CRC_AT));
        out.write(header.array());
        out.write(body.bytes(), 0, body.size());
        out.flush();
    }

    /** Reads a header and its whole body, and no byte more. */
    public static BodyInput read(InputStream in) throws IOException {
        ByteBuffer header = readHeader(in);
        long length = header.getLong(LENGTH_AT);
        if (length < 0 || length > MOST_BYTES) throw BodyInput.damaged("its header claims " + length + " bytes");
        byte[] body = readUpTo(in, (int) length);
        if (body.length < length) throw cutShort(HEADER + (long) body.length);
        if (crc(body, body.length) != header.getInt(BODY_CRC_AT)) throw BodyInput.damaged("its CRC is wrong");
        return new BodyInput(body);
    }

    private static ByteBuffer readHeader(InputStream in) throws IOException {
        byte[] bytes = readUpTo(in, HEADER);
        byte[] signature = ByteBuffer.allocate(Long.BYTES).putLong(SIGNATURE).array();
        for (int i = 0; i < Math.min(bytes.length, signature.length); i++) {
            if (bytes[i] != signature[i]) {
                throw new IOException("it is no saved Graze world, or its signature is damaged");
            }
        }
        if (bytes.length < HEADER) throw cutShort(bytes.length);
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (crc(bytes, HEADER_CRC_AT) != header.getInt(HEADER_CRC_AT)) {
            throw BodyInput.damaged("its header's CRC is wrong");
        }
        int version = header.getInt(VERSION_AT);
        if (version < 1) throw BodyInput.damaged("its version is " + version);
        if (version > VERSION) {
            throw new IOException("the saved world is from a newer Graze: it has format version " + version
                    + ", and this one reads up to " + VERSION);
        }
        return header;
    }

    /** The buffer grows with what arrives, so a length that is only claimed takes no memory. */
    private static byte[] readUpTo(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[Math.min(length, FIRST_BUFFER)];
        for (int size = 0; size < length; ) {
            if (size == bytes.length) bytes = Arrays.copyOf(bytes, (int) Math.min(length, (long) GROWTH * size));
            int count = in.read(bytes, size, bytes.length - size);
            if (count < 0) return Arrays.copyOf(bytes, size);
            size += count;
        }
        return bytes;
    }

    private static EOFException cutShort(long bytes) {
        return new EOFException("the saved world is cut short, after " + bytes + " bytes");
    }

    private static int crc(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
