package dev.graze.levels;

import dev.graze.levels.Budget.Limit;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import org.jspecify.annotations.Nullable;

/** Opens the files of one map or project, and counts their bytes against its budget. */
public final class Documents {

    /** The message for a file whose bytes do not fit its encoding. */
    public static final String NOT_TEXT = "its bytes are not valid text: save it as UTF-8";

    /** Gives the bytes of a file, by a path with forward slashes. */
    public interface Source {
        /** Opens a file. */
        @Nullable
        InputStream open(String path) throws IOException;
    }

    /** Turns a file's bytes into a tree of nodes. */
    public interface Parser {
        /** Reads a whole file. */
        Node parse(InputStream bytes, Budget budget) throws IOException;
    }

    public final Budget budget = new Budget();
    private final Source source;
    private final Parser parser;

    /** Makes the documents of a source, in one format. */
    public Documents(Source source, Parser parser) {
        this.source = source;
        this.parser = parser;
    }

    /** Reads a file, and closes it. */
    public Node read(String path) {
        try (InputStream raw = source.open(path)) {
            if (raw == null) throw new IOException("there is no such file");
            return parser.parse(new BufferedInputStream(new Counted(raw)), budget);
        } catch (CharConversionException | UnsupportedEncodingException e) {
            throw new Fault(NOT_TEXT, e);
        } catch (IOException e) {
            throw new Fault("cannot be read: " + e.getMessage(), e);
        }
    }

    private final class Counted extends FilterInputStream {

        Counted(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            budget.spend(Limit.BYTES, Math.max(0, count));
            return count;
        }
    }
}
