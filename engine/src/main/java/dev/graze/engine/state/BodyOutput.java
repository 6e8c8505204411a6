package dev.graze.engine.state;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.jspecify.annotations.Nullable;

/** The body of a saved world while it is written. Numbers are big-endian. */
public final class BodyOutput extends OutputStream {
    private final ObjectIntHashMap<Shape> shapes = new ObjectIntHashMap<>();
    private final DataOutputStream forData = new DataOutputStream(this);
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 10);

    /** Makes an empty body. */
    public BodyOutput() {}

    @Override
    public void write(int value) throws IOException {
        room(1).put((byte) value);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        room(length).put(bytes, from, length);
    }

    /** Writes a byte of 0 or 1. */
    public void putFlag(boolean flag) throws IOException {
        write(flag ? 1 : 0);
    }

    /** Writes four bytes. */
    public void putInt(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
    }

    /** Writes eight bytes. */
    public void putLong(long value) throws IOException {
        room(Long.BYTES).putLong(value);
    }

    /** Writes the bits of a number. */
    public void putNumber(double value) throws IOException {
        putLong(Hash.bits(value));
    }

    /** Writes two numbers. */
    public void putNumbers(double one, double other) throws IOException {
        putNumber(one);
        putNumber(other);
    }

    /** Writes a side, or none. */
    public void putSide(@Nullable Side side) throws IOException {
        write(SideNumbers.of(side));
    }

    /** Writes a shape's number, and its parts too if no equal shape has come before. */
    public void putShape(Shape shape) throws IOException {
        int known = shapes.size();
        int number = shapes.getIfAbsentPut(shape, known);
        putInt(number);
        if (number == known) ShapeFormat.write(shape, this);
    }

    /** Lets the game write one collider's data, and puts its length in front. */
    public <T extends @Nullable Object> void putData(World.DataWriter<T> writer, T data) throws IOException {
        putInt(0);
        int start = size();
        writer.write(forData, data);
        buffer.putInt(start - Integer.BYTES, size() - start);
    }

    int size() {
        return buffer.position();
    }

    byte[] bytes() {
        return buffer.array();
    }

    private ByteBuffer room(int bytes) throws IOException {
        if (buffer.remaining() >= bytes) return buffer;
        long needed = (long) size() + bytes;
        if (needed > Envelope.MOST_BYTES) throw new IOException("a saved world may have at most 2 GB");
        buffer = ByteBuffer.allocate((int) Math.min(Envelope.MOST_BYTES, 2 * needed))
                .put(bytes(), 0, size());
        return buffer;
    }
}
