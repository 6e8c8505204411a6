package dev.graze.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.graze.tiled.Budget.Limit;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/** Reads JSON into nodes. */
final class JsonTree {
    /** The parser's advice to programmers, which is no help to whoever made the map. */
    private static final Pattern ADVICE = Pattern.compile(": enable `.*");

    private static final Pattern FIGURES = Pattern.compile("objects?|polygon|polyline");
    private static final Pattern MEASURES = Pattern.compile("x|y|width|height|rotation");

    private final JsonParser parser;
    private final Budget budget;

    private JsonTree(JsonParser parser, Budget budget) {
        this.parser = parser;
        this.budget = budget;
    }

    static Node read(Reader source, Budget budget) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength((int) Limit.BYTES.most)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(source)) {
            parser.nextToken();
            Node root = new JsonTree(parser, budget).root();
            if (parser.nextToken() != null) throw new TiledException("not valid JSON: there is more after its end");
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            String line = place == null ? "" : "line " + place.getLineNr() + ": ";
            String cause =
                    ADVICE.matcher(String.valueOf(e.getOriginalMessage())).replaceAll("");
            throw new TiledException(line + "not valid JSON: " + cause, e, false);
        }
    }

    private Node root() throws IOException {
        try {
            return object("", 1);
        } catch (TiledException e) {
            throw e.in("line " + parser.currentLocation().getLineNr());
        }
    }

    private String scalar(String key) throws IOException {
        if (key.equals("data") && parser.getTextLength() > Limit.NAME.most) {
            Base64Text base64 = new Base64Text();
            parser.getText(base64);
            return base64.toString();
        }
        Limit.NAME.require(parser.getTextLength());
        return parser.getText();
    }

    private Node object(String name, int depth) throws IOException {
        Limit.NESTING.require(depth);
        Node node = new Node(name);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken token = parser.nextToken();
            budget.spend(Limit.VALUES, token.isStructStart() ? 2 : 1);
            if (token == JsonToken.START_OBJECT) {
                Node child = object(key, depth + 1);
                child.isKeyed = true;
                node.children.add(child);
            } else if (token == JsonToken.START_ARRAY) {
                array(node, key, depth + 1);
            } else if (token != JsonToken.VALUE_NULL || isMeasure(name, key)) {
                node.attributes.put(key, scalar(key));
            }
        }
        return node;
    }

    /** A null is a missing value, except here: scripts write NaN so, and it must not pass for 0. */
    private static boolean isMeasure(String owner, String key) {
        return FIGURES.matcher(owner).matches() && MEASURES.matcher(key).matches();
    }

    private void array(Node parent, String key, int depth) throws IOException {
        Limit.NESTING.require(depth);
        Gids gids = key.equals("data") ? new Gids(budget) : null;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                budget.spend(Limit.VALUES, 2);
                parent.children.add(object(key, depth + 1));
            } else if (gids != null) {
                gids.add(gid());
            } else if (token == JsonToken.START_ARRAY) {
                array(parent, key, depth + 1);
            }
        }
        if (gids == null) return;
        gids.finish();
        parent.gids = gids;
    }

    /** Some scripts write 7 as 7.0 or "7". */
    private long gid() throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT) return parser.getLongValue();
        Limit.NAME.require(parser.getTextLength());
        double gid = Node.parse("a tile number", parser.getText());
        if (gid == Math.rint(gid)) return (long) gid;
        throw new TiledException("a tile number must be whole, but is " + Node.quoted(parser.getText()));
    }
}
