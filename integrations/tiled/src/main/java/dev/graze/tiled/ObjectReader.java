package dev.graze.tiled;

import dev.graze.tiled.Budget.Limit;
import dev.graze.tiled.TiledObject.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;

/** Reads objects, with what they inherit from templates and tiles. Each template is read once. */
final class ObjectReader {
    final TilesetReader tilesets;
    private final Documents documents;
    private final Map<String, ObjectValues> templates = new HashMap<>();
    private int templateDepth;

    ObjectReader(Documents documents) {
        this.documents = documents;
        tilesets = new TilesetReader(documents, this);
    }

    /** Takes the path of the file that holds the object, and the offset of its layer. */
    TiledObject read(Node node, String path, Tilesets tiles, double offsetX, double offsetY) {
        try {
            ObjectValues values = values(node, path, tiles);
            TiledTile tile = values.tile;
            if (tile != null) {
                if (values.width == 0) values.width = tile.width;
                if (values.height == 0) values.height = tile.height;
                if (values.className.isEmpty()) values.className = tile.className();
                values.properties = PropertyReader.merged(tile.properties(), values.properties, documents.budget);
                if (values.fault == null) values.fault = tile.fault();
            }
            int id = (int) node.whole("id", 0, Integer.MAX_VALUE, 0);
            return new TiledObject(id, node.number("x", 0) + offsetX, node.number("y", 0) + offsetY, values);
        } catch (TiledException e) {
            throw e.in("object " + Node.quoted(node.string("id", "")));
        }
    }

    private ObjectValues values(Node node, String path, Tilesets tiles) {
        boolean isInstance = node.has("template");
        ObjectValues values =
                isInstance ? template(path, node.string("template", "")).copy() : new ObjectValues();
        if (!node.string("name", "").isEmpty()) values.name = node.string("name", "");
        String className = node.string("class", node.string("type", ""));
        if (!className.isEmpty()) values.className = className;
        values.properties = PropertyReader.read(node, values.properties, documents.budget);
        values.rotation = node.number("rotation", values.rotation);
        values.visible = node.flag("visible", values.visible);
        double width = node.number("width", 0);
        double height = node.number("height", 0);
        if (!isInstance || (width > 0 && height > 0)) {
            values.width = width;
            values.height = height;
        }
        readKind(node, values);
        int gid = (int) node.whole("gid", 0, Gids.MAX, 0);
        if ((gid & Chunk.WITHOUT_FLAGS) != 0) {
            values.kind = Kind.TILE;
            values.gid = gid;
            values.tile = tiles.tile(gid);
        }
        return values;
    }

    private void readKind(Node node, ObjectValues values) {
        for (Kind kind : Kind.values()) {
            String marker = kind.name().toLowerCase(Locale.ROOT);
            List<Node> children = node.children(marker);
            if (kind == Kind.TILE || (children.isEmpty() && !node.flag(marker, false))) continue;
            values.kind = kind;
            values.tile = null;
            if (kind == Kind.POLYGON || kind == Kind.POLYLINE) values.points = points(children);
        }
    }

    /** XML has one element with all the points in its text; JSON has an object for each. */
    private double[] points(List<Node> nodes) {
        if (nodes.size() == 1 && nodes.get(0).has("points")) {
            return points(nodes.get(0).string("points", ""));
        }
        Limit.OUTLINE.require(nodes.size());
        double[] points = new double[2 * nodes.size()];
        for (int i = 0; i < nodes.size(); i++) {
            points[2 * i] = nodes.get(i).number("x", 0);
            points[2 * i + 1] = nodes.get(i).number("y", 0);
        }
        return points;
    }

    private double[] points(String text) {
        StringTokenizer numbers = new StringTokenizer(text, ", \t\r\n");
        int count = numbers.countTokens();
        Limit.OUTLINE.require(count / 2);
        documents.budget.spend(Limit.POINTS, count / 2);
        if (count % 2 != 0) throw new TiledException("its points must be pairs, but are " + Node.quoted(text));
        double[] points = new double[count];
        for (int i = 0; i < count; i++) points[i] = Node.parse("a point", numbers.nextToken());
        return points;
    }

    private ObjectValues template(String from, String reference) {
        String path = reference;
        ObjectValues values = new ObjectValues();
        try {
            Limit.TEMPLATE_CHAIN.require(++templateDepth);
            path = Openers.resolve(from, reference);
            ObjectValues known = templates.get(path);
            if (known != null) return known;
            Node template = documents.read(path, "template");
            if (template.children("object").isEmpty()) throw new TiledException("it holds no object");
            values = values(template.child("object"), path, tilesets.readAll(template, path));
        } catch (TiledException e) {
            values.fault = e.in("template " + Node.quoted(reference)).orStop();
            documents.budget.spend(Limit.FAULTS, 1);
        } finally {
            templateDepth--;
        }
        templates.put(path, values);
        return values;
    }
}
