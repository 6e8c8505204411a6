package dev.graze.levels;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.graze.levels.Budget.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/** Reads JSON into nodes. The parser takes the bytes, in any encoding of Unicode. */
public final class JsonTree {

    /** A scalar in an array becomes a node with its value in this attribute, or with none for null. */
    public static final String ITEM = "";

    /** The parser's advice to programmers, which is no help to whoever made the file. */
    private static final Pattern ADVICE = Pattern.compile(": enable `.*");

    /** Reads what one format keeps in a form of its own, or does not keep at all. */
    public interface Format {
        /** Is offered the value of each key, with the parser at its start. Returns whether it has consumed it. */
        boolean tryRead(Node parent, String key, JsonParser parser) throws IOException;

        /** Returns whether an array's numbers are the cells of its node. */
        boolean holdsCells(String key);

        /** Returns whether the scalars of other arrays are kept, as children with the attribute {@link #ITEM}. */
        boolean keepsScalars();
    }

    private final JsonParser parser;
    private final Budget budget;
    private final Format format;

    private JsonTree(JsonParser parser, Budget budget, Format format) {
        this.parser = parser;
        this.budget = budget;
        this.format = format;
    }

    /** Reads a file that holds one object. */
    public static Node read(InputStream source, Budget budget, Format format) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength((int) Limit.BYTES.most)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(source)) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                throw new Fault(first == null ? "it is empty" : "it is no JSON object");
            }
            Node root = new JsonTree(parser, budget, format).root();
            if (parser.nextToken() != null) throw new Fault("not valid JSON: there is more after its end");
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            String line = place == null ? "" : "line " + place.getLineNr() + ": ";
            String cause =
                    ADVICE.matcher(String.valueOf(e.getOriginalMessage())).replaceAll("");
            throw new Fault(line + (cause.contains("UTF-8") ? Documents.NOT_TEXT : "not valid JSON: " + cause), e);
        }
    }

    /** Returns the text of the scalar that a parser has reached. */
    public static String text(JsonParser parser) throws IOException {
        Limit.NAME.require(parser.getTextLength());
        return parser.getText();
    }

    /** Returns the whole number that a parser has reached. Some scripts write 7 as 7.0 or "7". */
    public static long whole(String what, JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT) return parser.getLongValue();
        double number = Node.parse(what, text(parser));
        if (number == Math.rint(number)) return (long) number;
        throw new Fault(what + " must be whole, but is " + Names.quoted(parser.getText()));
    }

    private Node root() throws IOException {
        try {
            return object("", 1);
        } catch (Fault e) {
            throw e.in("line " + parser.currentLocation().getLineNr());
        }
    }

    private Node object(String name, int depth) throws IOException {
        Limit.NESTING.require(depth);
        Node node = new Node(name);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken token = parser.nextToken();
            budget.spend(Limit.VALUES, token.isStructStart() ? 2 : 1);
            if (format.tryRead(node, key, parser)) continue;
            if (token == JsonToken.START_OBJECT) {
                Node child = object(key, depth + 1);
                child.isKeyed = true;
                node.children.add(child);
            } else if (token == JsonToken.START_ARRAY) {
                array(node, key, depth + 1);
            } else if (token != JsonToken.VALUE_NULL) {
                node.attributes.put(key, text(parser));
            }
        }
        return node;
    }

    private void array(Node parent, String key, int depth) throws IOException {
        Limit.NESTING.require(depth);
        Gids cells = format.holdsCells(key) ? new Gids(budget) : null;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                budget.spend(Limit.VALUES, 2);
                parent.children.add(object(key, depth + 1));
            } else if (cells != null) {
                cells.add(whole("a tile number", parser));
            } else if (token == JsonToken.START_ARRAY) {
                array(parent, key, depth + 1);
            } else if (format.keepsScalars()) {
                budget.spend(Limit.VALUES, 2);
                Node item = new Node(key);
                if (token != JsonToken.VALUE_NULL) item.attributes.put(ITEM, text(parser));
                parent.children.add(item);
            }
        }
        if (cells == null) return;
        cells.finish();
        parent.gids = cells;
    }
}
