package dev.graze.examples.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** Turns a file's bytes into text, in whichever encoding a spreadsheet or an editor saved it. */
final class Encoding {
    private static final int SAMPLE = 200;
    private static final char REPLACEMENT = '\uFFFD';

    private Encoding() {}

    static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset);
        // Only ASCII and the no-break space mean anything here, and the old code pages agree on those.
        if (charset.equals(UTF_8) && !startsWith(bytes, 0xEF, 0xBB, 0xBF) && text.indexOf(REPLACEMENT) >= 0) {
            text = new String(bytes, ISO_8859_1);
        }
        // Files that were joined have a byte-order mark in the middle too, and DOS ends a file with Ctrl-Z.
        text = text.replace("\uFEFF", "");
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }

    private static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) return Charset.forName("UTF-32LE");
        if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) return Charset.forName("UTF-32BE");
        if (startsWith(bytes, 0xFF, 0xFE) || isMostlyZero(bytes, 1)) return UTF_16LE;
        if (startsWith(bytes, 0xFE, 0xFF) || isMostlyZero(bytes, 0)) return UTF_16BE;
        return UTF_8;
    }

    /** In UTF-16 without a mark, every other byte of ASCII text is zero. */
    private static boolean isMostlyZero(byte[] bytes, int first) {
        int length = Math.min(bytes.length, SAMPLE);
        int zeros = 0;
        for (int i = first; i < length; i += 2) {
            if (bytes[i] == 0) zeros++;
        }
        return zeros > length / 4;
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) prefix[i]) return false;
        }
        return true;
    }
}
