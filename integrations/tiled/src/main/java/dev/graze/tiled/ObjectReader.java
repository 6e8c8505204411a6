package dev.graze.tiled;

import dev.graze.levels.Affine;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.Gids;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import dev.graze.levels.Openers;
import dev.graze.tiled.TiledObject.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;

/** Reads objects, with what they inherit from templates and tiles. Each template is read once. */
final class ObjectReader {
    final TilesetReader tilesets;
    final Documents documents;
    final PropertyReader properties;
    private final Map<String, ObjectValues> templates = new HashMap<>();
    private int templateDepth;

    ObjectReader(Documents documents, String mapPath, Cells cells) {
        this.documents = documents;
        properties = new PropertyReader(documents.budget, mapPath);
        tilesets = new TilesetReader(this, cells.orientation);
    }

    /** Takes the path of the file that holds the object, and the map from where it is saved to where it is drawn. */
    TiledObject read(Node node, String path, Tilesets tiles, Affine projection) {
        try {
            ObjectValues values = values(node, path, tiles);
            TiledTile tile = values.tile;
            if (tile != null) {
                if (values.width == 0) values.width = tile.width;
                if (values.height == 0) values.height = tile.height;
                if (values.className.isEmpty()) values.className = tile.className();
                values.properties = values.properties.over(tile.properties, documents.budget);
                if (values.fault == null) values.fault = tile.fault();
            }
            int id = (int) node.whole("id", 0, Integer.MAX_VALUE, 0);
            documents.budget.spend(Limit.POINTS, values.points.length / 2);
            return new TiledObject(id, node.number("x", 0), node.number("y", 0), projection, values);
        } catch (Fault e) {
            throw e.in("object " + Names.quoted(node.string("id", "")));
        }
    }

    /** Tiled 1.9 saves the class of an object or a tile as "class", and all other versions as "type". */
    static String classOf(Node node) {
        return node.string("class", "").isEmpty() ? node.string("type", "") : node.string("class", "");
    }

    private ObjectValues values(Node node, String path, Tilesets tiles) {
        boolean isInstance = !node.string("template", "").isEmpty();
        ObjectValues values =
                isInstance ? template(path, node.string("template", "")).copy() : new ObjectValues();
        if (!node.string("name", "").isEmpty()) values.name = node.string("name", "");
        String className = classOf(node);
        if (!className.isEmpty()) values.className = className;
        values.properties = properties.read(node, path, values.properties);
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

        if (count % 2 != 0) throw new Fault("its points must be pairs, but are " + Names.quoted(text));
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
            documents.budget.spend(Limit.FILES, 1);
            Node template = TiledFormat.read(documents, path, "template");
            if (template.children("object").isEmpty()) throw new Fault("it holds no object");
            values = values(template.child("object"), path, tilesets.readAll(template, path));
            // Its tile's class is the template's, also for an instance with another tile.
            if (values.className.isEmpty() && values.tile != null) values.className = values.tile.className();
        } catch (Fault e) {
            values.fault = e.in("template " + Names.quoted(reference)).requireSkippable();
            documents.budget.spend(Limit.FAULTS, 1);
        } finally {
            templateDepth--;
        }
        templates.put(path, values);
        return values;
    }
}
