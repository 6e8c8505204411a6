package dev.graze.ldtk;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.graze.levels.Budget;
import dev.graze.levels.Fault;
import dev.graze.levels.Gids;
import dev.graze.levels.JsonTree;
import dev.graze.levels.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Set;

/** How LDtk's JSON is kept as nodes. Tiles are most of a file, so they are kept as numbers. */
final class LdtkFormat implements JsonTree.Format {

    /** What only the editor reads, or repeats what is elsewhere. */
    private static final Set<String> SKIPPED = Set.of(
            "autoRuleGroups",
            "cachedPixelData",
            "savedSelections",
            "realEditorValues",
            "fieldDefs",
            "toc",
            "__neighbours",
            "__tile",
            "__grid",
            "__tags",
            "intGrid");

    /** No number of the editor is as large, and sums of a few stay within an int. */
    private static final int LARGEST = 1 << 30;

    private final Budget budget;

    private LdtkFormat(Budget budget) {
        this.budget = budget;
    }

    static Node parse(InputStream bytes, Budget budget) throws IOException {
        return JsonTree.read(bytes, budget, new LdtkFormat(budget));
    }

    /** Returns a whole number that a node must have. */
    static int integer(Node node, String key) {
        return (int) node.whole(key, -LARGEST, LARGEST);
    }

    @Override
    public boolean tryRead(Node parent, String key, JsonParser parser) throws IOException {
        boolean isTiles = key.equals("gridTiles") || key.equals("autoLayerTiles");
        if (SKIPPED.contains(key) || (isTiles && parent.string("__type", "").equals("IntGrid"))) {
            parser.skipChildren();
            return true;
        }
        if (!isTiles || parser.currentToken() != JsonToken.START_ARRAY) return false;
        Gids numbers = new Gids(budget);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            for (long number : tile(parser)) numbers.add(Integer.toUnsignedLong((int) number));
        }
        numbers.finish();
        Node tiles = new Node(key);
        tiles.gids = numbers;
        parent.children.add(tiles);
        return true;
    }

    @Override
    public boolean holdsCells(String key) {
        return key.equals("intGridCsv");
    }

    @Override
    public boolean keepsScalars() {
        return true;
    }

    /** Returns one tile's numbers, in the layout of {@link Tiles}. */
    private static long[] tile(JsonParser parser) throws IOException {
        long[] numbers = new long[Tiles.STRIDE];
        Arrays.fill(numbers, 0, Tiles.FLIPS, Long.MAX_VALUE);
        boolean isObject = parser.currentToken() == JsonToken.START_OBJECT;
        while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken token = parser.nextToken();
            if (key.equals("px") && token == JsonToken.START_ARRAY) {
                for (int axis = 0; parser.nextToken() != JsonToken.END_ARRAY; axis++) {
                    if (axis > Tiles.Y) throw new Fault("a tile's px must be two numbers");
                    numbers[axis] = JsonTree.whole("a tile's px", parser);
                }
            } else if (key.equals("t") || key.equals("f")) {
                numbers[key.equals("t") ? Tiles.ID : Tiles.FLIPS] = JsonTree.whole("a tile's " + key, parser);
            } else {
                parser.skipChildren();
            }
        }
        for (long number : numbers) {
            if (number < -LARGEST || number > LARGEST) {
                throw new Fault("a tile must have px and t, with numbers within ±" + LARGEST);
            }
        }
        return numbers;
    }
}
