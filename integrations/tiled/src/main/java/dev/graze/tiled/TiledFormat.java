package dev.graze.tiled;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.graze.levels.Budget;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.JsonTree;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads Tiled's files into nodes. The content decides between XML and JSON, never the extension. */
final class TiledFormat implements JsonTree.Format {

    private static final Pattern FIGURES = Pattern.compile("objects?|polygon|polyline");
    private static final Pattern MEASURES = Pattern.compile("x|y|width|height|rotation");

    /** The first character that is not blank must lie within this many bytes. */
    private static final int HEAD = 1024;

    private TiledFormat() {}

    /** Reads a file whose root must be of a kind: map, tileset or template. */
    static Node read(Documents documents, String path, String kind) {
        Node root = documents.read(path);
        String found = root.name.isEmpty() ? root.string("type", kind) : root.name;
        if (!found.equals(kind)) throw new Fault("it is no Tiled " + kind + ", but " + Names.quoted(found));
        return root;
    }

    /** A byte-order mark overrides an XML declaration, which text editors keep when they change the encoding. */
    static Node parse(InputStream raw, Budget budget) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(raw)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        InputStream bytes = new BufferedInputStream(marked);
        bytes.mark(HEAD);
        int first = bytes.read();
        int blanks = 0;
        for (; first >= 0 && first <= ' ' && blanks < HEAD - 1; blanks++) first = bytes.read();
        bytes.reset();
        if (first == '{') return JsonTree.read(bytes, budget, new TiledFormat());
        if (first != '<') throw new Fault(first < 0 ? "it is empty" : "it is neither XML nor JSON");
        // An XML declaration must have nothing before it. The blanks of UTF-16 are not single bytes.
        if (!marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)) IOUtils.skipFully(bytes, blanks);
        return XmlTree.read(bytes, marked.getBOMCharsetName(), budget);
    }

    @Override
    public boolean tryRead(Node parent, String key, JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        // A null is a missing value, except here: scripts write NaN as null, and it must not pass for 0.
        if (token == JsonToken.VALUE_NULL
                && FIGURES.matcher(parent.name).matches()
                && MEASURES.matcher(key).matches()) {
            parent.attributes.put(key, parser.getText());
            return true;
        }
        if (token != JsonToken.VALUE_STRING || !key.equals("data") || parser.getTextLength() <= Limit.NAME.most) {
            return false;
        }
        Base64Text base64 = new Base64Text();
        parser.getText(base64);
        parent.attributes.put(key, base64.toString());
        return true;
    }

    @Override
    public boolean holdsCells(String key) {
        return key.equals("data");
    }

    @Override
    public boolean keepsScalars() {
        return false;
    }
}
