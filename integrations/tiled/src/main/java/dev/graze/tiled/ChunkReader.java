package dev.graze.tiled;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.graze.levels.Budget;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a tile layer. It reads no more than the declared size, so no data can unpack into more. */
final class ChunkReader {

    /** The largest window that zstd data may ask for: that of the highest level of compression. */
    private static final int ZSTD_WINDOW_BITS = 27;

    private ChunkReader() {}

    static List<Chunk> read(Node layer, boolean isInfinite, Budget budget) {
        Node data = layer.children("data").isEmpty() ? layer : layer.child("data");
        String encoding = data.string("encoding", "csv");
        if (!encoding.equals("csv") && !encoding.equals("base64")) {
            throw new Fault("the encoding " + Names.quoted(encoding) + " is unknown");
        }
        String compression = data.string("compression", "");
        List<Chunk> chunks = new ArrayList<>();
        for (Node chunk : data.children("chunk", "chunks")) {
            int column = originOf(layer, chunk, "x");
            int row = originOf(layer, chunk, "y");
            chunks.add(new Chunk(column, row, length(chunk, "width"), cells(chunk, chunk, compression, budget)));
        }
        boolean hasCells = (data.gids != null && data.gids.size() > 0)
                || !encoded(data).trim().isEmpty();
        if (chunks.isEmpty() && (hasCells || !isInfinite)) {
            int column = originOf(layer, "x");
            int row = originOf(layer, "y");
            chunks.add(new Chunk(column, row, length(layer, "width"), cells(layer, data, compression, budget)));
        }
        return chunks;
    }

    /** Old versions of Tiled could move a whole layer, by cells. */
    private static int originOf(Node layer, String axis) {
        return (int) layer.whole(axis, -Chunk.FURTHEST, Chunk.FURTHEST, 0);
    }

    private static int originOf(Node layer, Node chunk, String axis) {
        long ofLayer = originOf(layer, axis);
        return (int) (ofLayer + chunk.whole(axis, -Chunk.FURTHEST - ofLayer, Chunk.FURTHEST - ofLayer, 0));
    }

    private static int length(Node node, String key) {
        return (int) node.whole(key, 0, Integer.MAX_VALUE);
    }

    private static String encoded(Node data) {
        return data.string("data", data.text);
    }

    private static int[] cells(Node sized, Node data, String compression, Budget budget) {
        long count = (long) length(sized, "width") * length(sized, "height");
        Limit.CELLS.require(count);
        if (data.gids != null) {
            if (data.gids.size() != count) throw miscounted(count, String.valueOf(data.gids.size()));
            return data.gids.take();
        }
        budget.spend(Limit.CELLS, count);
        int[] gids = new int[(int) count];
        try (DataInputStream words = new DataInputStream(new BufferedInputStream(unpack(encoded(data), compression)))) {
            for (int i = 0; i < gids.length; i++) gids[i] = Integer.reverseBytes(words.readInt());
            if (words.read() >= 0) throw miscounted(count, "more");
        } catch (EOFException e) {
            throw miscounted(count, "fewer");
        } catch (IOException | IllegalArgumentException e) {
            throw new Fault("its tile data is damaged: " + e.getMessage(), e);
        }
        return gids;
    }

    private static InputStream unpack(String base64, String compression) throws IOException {
        InputStream bytes = new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64));
        return switch (compression) {
            case "" -> bytes;
            case "zlib" -> new InflaterInputStream(bytes);
            case "gzip" -> new Gzip(bytes);
            case "zstd" -> unpackZstd(bytes);
            default -> throw new Fault("the compression " + Names.quoted(compression) + " is unknown");
        };
    }

    /** Without zstd-jni, {@link Zstd} cannot be linked, so the error must be caught outside that class. */
    private static InputStream unpackZstd(InputStream bytes) throws IOException {
        try {
            return Zstd.unpack(bytes);
        } catch (LinkageError e) {
            throw new Fault(
                    "it is packed with zstd, and zstd-jni is missing or cannot be loaded here: add that, or"
                            + " save the map with zlib or gzip",
                    e);
        }
    }

    private static Fault miscounted(long expected, String found) {
        return new Fault("its width and height call for " + expected + " cells, but it has " + found);
    }

    /** The JDK's stream calls itself for each empty member, so a long run of them would overflow the stack. */
    private static final class Gzip extends GZIPInputStream {
        private int depth;

        Gzip(InputStream bytes) throws IOException {
            super(bytes);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            Limit.NESTING.require(++depth);
            int count = super.read(buffer, offset, length);
            depth--;
            return count;
        }
    }

    /** A class of its own, so that only a map that uses zstd loads the native library. */
    private static final class Zstd {
        private Zstd() {}

        static InputStream unpack(InputStream bytes) throws IOException {
            return new ZstdInputStreamNoFinalizer(bytes).setLongMax(ZSTD_WINDOW_BITS);
        }
    }
}
