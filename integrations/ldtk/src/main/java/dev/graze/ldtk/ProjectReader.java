package dev.graze.ldtk;

import static dev.graze.ldtk.LdtkFormat.integer;

import dev.graze.api.Aabb;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.Grid;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import dev.graze.levels.Openers;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a project's worlds, and puts each level in its place. */
final class ProjectReader {

    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})\\b.*");
    private static final int FIRST_MINOR_VERSION = 9;

    private final String source;
    private final String path;
    private final Documents documents;
    private final Node project;
    private final LayerReader layers;
    private final List<LdtkLevel> levels = new ArrayList<>();

    ProjectReader(String source, String path, Documents documents) {
        this.source = source;
        this.path = path;
        this.documents = documents;
        project = documents.read(path);
        requireVersion();
        layers = new LayerReader(new Definitions(project.child("defs")), documents.budget);
    }

    List<LdtkLevel> readLevels() {
        List<Node> worlds = project.children("worlds");
        for (Node world : worlds.isEmpty() ? List.of(project) : worlds) {
            readWorld(world, worlds.isEmpty() ? "" : world.string("identifier", ""));
        }
        return List.copyOf(levels);
    }

    private void requireVersion() {
        if (!project.has("jsonVersion")) {
            throw new Fault(
                    project.has("pxWid")
                            ? "it is one level of an LDtk project: read the project's file"
                            : "it is no LDtk project: it has no jsonVersion");
        }
        String version = project.string("jsonVersion", "");
        Matcher numbers = VERSION.matcher(version);
        if (!numbers.matches()
                || (Integer.parseInt(numbers.group(1)) == 0
                        && Integer.parseInt(numbers.group(2)) < FIRST_MINOR_VERSION)) {
            throw new Fault("its jsonVersion is " + Names.quoted(version)
                    + ", and only 0.9 and later are read: save it again in a newer LDtk");
        }
    }

    /** A linear layout saves no usable positions, so its levels are laid edge to edge. */
    private void readWorld(Node world, String name) {
        String layout = world.string("worldLayout", "Free");
        boolean isRow = layout.equals("LinearHorizontal");
        boolean isColumn = layout.equals("LinearVertical");
        if (!isRow && !isColumn && !layout.equals("Free") && !layout.equals("GridVania")) {
            throw new Fault("the world layout " + Names.quoted(layout) + " is unknown");
        }
        double end = 0;
        for (Node level : world.children("levels")) {
            try {
                double x = isRow ? end : isColumn ? 0 : integer(level, "worldX");
                double y = isColumn ? end : isRow ? 0 : integer(level, "worldY");
                double width = (double) level.whole("pxWid", 0, Integer.MAX_VALUE);
                double height = (double) level.whole("pxHei", 0, Integer.MAX_VALUE);
                Aabb bounds = Aabb.of(x, y, width, height);
                levels.add(readLevel(level, name, bounds));
                end = isRow ? bounds.maxX() : bounds.maxY();
            } catch (Fault e) {
                throw e.in("level " + Names.quoted(level.string("identifier", "")));
            }
        }
    }

    private LdtkLevel readLevel(Node level, String world, Aabb bounds) {
        boolean isExternal =
                level.has("externalRelPath") && level.children("layerInstances").isEmpty();
        Node whole = isExternal ? readLevelFile(level.string("externalRelPath", "")) : level;
        List<LdtkLayer> read = new ArrayList<>();
        for (Node layer : whole.children("layerInstances")) read.add(layers.read(layer, bounds.minX(), bounds.minY()));
        // A level's own points lie on no layer's grid, and are not offered.
        Fields fields = new Fields(whole, new Grid.Layout(0, 0, 1, 1, 0, 0), documents.budget);
        int depth = level.has("worldDepth") ? integer(level, "worldDepth") : 0;
        return new LdtkLevel(source, level.string("identifier", ""), world, bounds, depth, fields.values(), read);
    }

    private Node readLevelFile(String reference) {
        try {
            documents.budget.spend(Limit.FILES, 1);
            Node level = documents.read(Openers.resolve(path, reference));
            if (!level.has("pxWid")) throw new Fault("it is no LDtk level");
            return level;
        } catch (Fault e) {
            throw e.in("file " + Names.quoted(reference));
        }
    }
}
