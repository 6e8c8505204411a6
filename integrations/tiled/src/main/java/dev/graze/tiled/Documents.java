package dev.graze.tiled;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.graze.tiled.Budget.Limit;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens files and reads them into nodes. The content decides the format and the encoding, never the extension. */
final class Documents {
    private static final int HEAD = 100;
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final Pattern DECLARED = Pattern.compile("<\\?xml[^>]*encoding=[\"']((?i:iso-8859|windows)-\\d+)");

    final Budget budget = new Budget();
    private final Opener opener;

    Documents(Opener opener) {
        this.opener = opener;
    }

    /** Reads a file whose root must be of a kind: map, tileset or template. */
    Node read(String path, String kind) {
        budget.spend(Limit.FILES, 1);
        try (InputStream raw = opener.open(path)) {
            if (raw == null) throw new IOException("there is no such file");
            Node root = parse(new BufferedInputStream(new Counted(raw)));
            String found = root.name.isEmpty() ? root.string("type", kind) : root.name;
            if (!found.equals(kind)) throw new TiledException("it is no Tiled " + kind + ", but " + Node.quoted(found));
            return root;
        } catch (CharacterCodingException e) {
            throw new TiledException("its bytes are not valid text: save it as UTF-8", e, false);
        } catch (IOException e) {
            throw new TiledException("cannot be read: " + e.getMessage(), e, false);
        }
    }

    private Node parse(BufferedInputStream bytes) throws IOException {
        PushbackReader text =
                new PushbackReader(new InputStreamReader(bytes, charset(bytes).newDecoder()));
        int first = text.read();
        while (first == BYTE_ORDER_MARK || (first > 0 && first <= ' ')) first = text.read();
        if (first != '<' && first != '{') {
            throw new TiledException(first < 0 ? "it is empty" : "it is neither XML nor JSON");
        }
        text.unread(first);
        return first == '<' ? XmlTree.read(text, budget) : JsonTree.read(text, budget);
    }

    /** The bytes come before a declaration, which editors leave as it was when they save in another encoding. */
    private static Charset charset(BufferedInputStream bytes) throws IOException {
        bytes.mark(HEAD);
        StringBuilder head = new StringBuilder();
        for (int next = 0; head.length() < HEAD && (next = bytes.read()) >= 0; ) head.append((char) next);
        bytes.reset();
        if (head.length() < 2) return UTF_8;
        if (head.charAt(0) == 0xFF || head.charAt(1) == 0) return UTF_16LE;
        if (head.charAt(0) == 0xFE || head.charAt(0) == 0) return UTF_16BE;
        Matcher declared = DECLARED.matcher(head);
        return declared.lookingAt() && Charset.isSupported(declared.group(1))
                ? Charset.forName(declared.group(1))
                : UTF_8;
    }

    private final class Counted extends FilterInputStream {
        Counted(InputStream source) {
            super(source);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            budget.spend(Limit.BYTES, Math.max(0, count));
            return count;
        }
    }
}
