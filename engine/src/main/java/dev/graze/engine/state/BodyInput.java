package dev.graze.engine.state;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.internal.Require;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * The body of a saved world while it is read. A right CRC proves nothing about a file that was made to deceive, so each
 * method refuses a value that no world could have had.
 */
public final class BodyInput {
    /** Bounds that were widened over a sweep, and the distance between two positions, stay within this. */
    private static final double FURTHEST = 8 * Require.MAX_COORDINATE;

    private final ByteBuffer buffer;
    private final List<Shape> shapes = new FastList<>();
    private int position;

    BodyInput(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes);
    }

    /** Returns the exception for a damaged file. */
    public static IOException damaged(String cause) {
        return new IOException("the saved world is damaged: " + cause);
    }

    /** Refuses the file, for a part of it that is not sound. */
    public static void require(boolean isSound, String part) throws IOException {
        if (!isSound) throw damaged(part + " is not valid");
    }

    /** Reads a byte without a sign. */
    public int getByte() throws IOException {
        return buffer.get(take(1)) & 0xFF;
    }

    /** Reads a byte of 0 or 1. */
    public boolean getFlag() throws IOException {
        int value = getByte();
        require(value <= 1, "a flag");
        return value == 1;
    }

    /** Reads four bytes. */
    public int getInt() throws IOException {
        return buffer.getInt(take(Integer.BYTES));
    }

    /** Reads eight bytes. */
    public long getLong() throws IOException {
        return buffer.getLong(take(Long.BYTES));
    }

    /** Reads any number, also NaN. */
    public double getNumber() throws IOException {
        return Double.longBitsToDouble(getLong());
    }

    /** Reads a coordinate, a distance or a part of a normal. */
    public double getMeasure() throws IOException {
        double value = getNumber();
        require(Math.abs(value) <= FURTHEST, "a coordinate");
        return value;
    }

    /** Reads the number of some items that follow, each of at least so many bytes. */
    public int getCount(int leastBytes) throws IOException {
        int count = getInt();
        requireRoom(count, leastBytes);
        return count;
    }

    /** Refuses a number of items that the rest of the body cannot hold, before any memory is taken for them. */
    public void requireRoom(long count, int leastBytes) throws IOException {
        if (count < 0 || count > (buffer.limit() - position) / leastBytes) {
            throw damaged("it claims more than it holds");
        }
    }

    /** Reads a side, or none. */
    public @Nullable Side getSide() throws IOException {
        int number = getByte();
        require(number <= SideNumbers.HIGHEST, "a side");
        return SideNumbers.side(number);
    }

    /** Reads a shape's number, and its parts if it is new. */
    public Shape getShape() throws IOException {
        int number = getInt();
        require(number >= 0 && number <= shapes.size(), "a shape's number");
        if (number == shapes.size()) shapes.add(ShapeFormat.read(this));
        return shapes.get(number);
    }

    /** Lets the game read one collider's data, from a stream that ends where that does. */
    public <T extends @Nullable Object> T getData(World.DataReader<T> reader) throws IOException {
        int length = getCount(1);
        try {
            return reader.read(new DataInputStream(new ByteArrayInputStream(buffer.array(), take(length), length)));
        } catch (EOFException e) {
            throw new IOException("the data reader has read past the " + length + " bytes that the writer wrote", e);
        }
    }

    /** Refuses a body that has bytes left. */
    public void requireEnd() throws IOException {
        if (position < buffer.limit()) throw damaged("there is more after its end");
    }

    private int take(int bytes) throws IOException {
        if (bytes > buffer.limit() - position) throw damaged("it claims more than it holds");
        position += bytes;
        return position - bytes;
    }
}
