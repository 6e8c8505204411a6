package dev.graze.tiled;

import dev.graze.tiled.Budget.Limit;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Counts what an XML parser keeps without telling: a tag or a comment until it ends, and the name of each entity. */
final class XmlMeter extends FilterReader {
    private final Budget budget;
    private long held;

    XmlMeter(Reader source, Budget budget) {
        super(source);
        this.budget = budget;
    }

    /** Notes that the parser has handed on what it read. */
    void release() {
        held = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        held += Math.max(0, count);
        Limit.MARKUP.require(held);
        for (int i = offset; i < offset + count; i++) {
            if (buffer[i] == '&') budget.spend(Limit.VALUES, 1);
        }
        return count;
    }
}
