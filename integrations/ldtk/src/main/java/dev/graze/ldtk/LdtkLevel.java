package dev.graze.ldtk;

import dev.graze.api.Aabb;
import dev.graze.levels.Names;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A level of a project. Immutable; in the project's pixels, with y down. */
public final class LdtkLevel {

    /** Names the file and the level in messages. */
    final String source;

    private final String identifier;
    private final String world;
    private final Aabb bounds;
    private final int depth;
    private final Map<String, String> fields;
    private final List<LdtkLayer> layers;
    private final List<LdtkEntity> entities;

    LdtkLevel(
            String file,
            String identifier,
            String world,
            Aabb bounds,
            int depth,
            Map<String, String> fields,
            List<LdtkLayer> layers) {
        source = file + ": level " + Names.quoted(identifier);
        this.identifier = identifier;
        this.world = world;
        this.bounds = bounds;
        this.depth = depth;
        this.fields = fields;
        this.layers = List.copyOf(layers);
        entities = List.copyOf(
                layers.stream().flatMap(layer -> layer.entities().stream()).collect(Collectors.toList()));
    }

    /** Returns its name. */
    public String identifier() {
        return identifier;
    }

    /** Returns the name of its world, or "" in a project without several. Each world has an origin of its own. */
    public String worldIdentifier() {
        return world;
    }

    /** Returns x of its left edge. In a linear layout the levels lie edge to edge from 0. */
    public double x() {
        return bounds.minX();
    }

    /** Returns y of its top edge. */
    public double y() {
        return bounds.minY();
    }

    /** Returns its place and size. Its grids and entities may reach beyond that. */
    public Aabb bounds() {
        return bounds;
    }

    /** Returns its depth. Levels of different depths may overlap. */
    public int depth() {
        return depth;
    }

    /** Returns its custom fields, as {@link LdtkEntity#fields()} does. */
    public Map<String, String> fields() {
        return fields;
    }

    /** Returns its layers in the file's order, which is from front to back. */
    public List<LdtkLayer> layers() {
        return layers;
    }

    /** Returns the entities of all its layers, in the file's order. */
    public List<LdtkEntity> entities() {
        return entities;
    }

    /** Returns a new loader, which chooses what becomes colliders and adds those to a world. */
    public LevelLoader loader() {
        return new LevelLoader(this);
    }

    @Override
    public String toString() {
        return "level " + Names.quoted(identifier);
    }
}
