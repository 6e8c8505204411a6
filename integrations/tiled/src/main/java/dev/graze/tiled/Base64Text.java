package dev.graze.tiled;

import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import java.io.Writer;

/** Gathers base64 without its white space. It takes only ASCII, which a string holds in one byte per character. */
final class Base64Text extends Writer {
    private final StringBuilder text = new StringBuilder();

    @Override
    public void write(char[] characters, int start, int length) {
        for (int i = start; i < start + length; i++) {
            char next = characters[i];
            if (next > 'z') throw new Fault("base64 data holds " + Names.quoted(String.valueOf(next)));
            if (next > ' ') text.append(next);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    @Override
    public String toString() {
        return text.toString();
    }
}
