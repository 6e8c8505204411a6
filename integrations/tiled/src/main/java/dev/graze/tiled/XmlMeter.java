package dev.graze.tiled;

import dev.graze.levels.Budget;
import dev.graze.levels.Budget.Limit;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Limits the memory that an XML parser takes before it calls its handler: it buffers a tag or a comment to its end, and
 * keeps the name of each entity.
 */
final class XmlMeter extends FilterInputStream {
    private final Budget budget;
    private long buffered;

    XmlMeter(InputStream source, Budget budget) {
        super(source);
        this.budget = budget;
    }

    /** Notes that the parser has handed on what it read. */
    void release() {
        buffered = 0;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        buffered += Math.max(0, count);
        Limit.MARKUP.require(buffered);
        for (int i = offset; i < offset + count; i++) {
            if (buffer[i] == '&') budget.spend(Limit.VALUES, 1);
        }
        return count;
    }
}
