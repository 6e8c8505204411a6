package dev.graze.ldtk;

import dev.graze.api.Aabb;
import dev.graze.levels.Names;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An entity of a level. Immutable; in the project's pixels, with y down. */
public final class LdtkEntity {

    final Definitions.Entity definition;
    private final String identifier;
    private final String iid;
    private final Aabb bounds;
    private final Fields fields;

    LdtkEntity(String identifier, String iid, Aabb bounds, Definitions.Entity definition, Fields fields) {
        this.identifier = identifier;
        this.iid = iid;
        this.bounds = bounds;
        this.definition = definition;
        this.fields = fields;
    }

    /** Returns the name of its kind, such as "Chest". */
    public String identifier() {
        return identifier;
    }

    /** Returns the id that no other entity has, or "" in a project from before LDtk 1.0. */
    public String iid() {
        return iid;
    }

    /** Returns the tags of its kind. */
    public List<String> tags() {
        return definition.tags();
    }

    /** Returns its rectangle, with its pivot and its layer's offset applied. */
    public Aabb bounds() {
        return bounds;
    }

    /**
     * Returns its fields as text, unmodifiable. An item of an array is named {@code field.0}, and a part of a point or
     * a tile {@code field.cx}. A reference is the other entity's {@link #iid()}. A null value is left out.
     */
    public Map<String, String> fields() {
        return fields.values();
    }

    /**
     * Returns x and y in turns of the points in a field, such as a patrol path: each is the middle of its cell.
     *
     * @throws IllegalArgumentException if it has no such field of a point or of points
     */
    public double[] points(String field) {
        double[] points = fields.points(Objects.requireNonNull(field, "field"));
        if (points == null) {
            throw new IllegalArgumentException(
                    "field must be one of the points of " + this + ", but is " + Names.quoted(field));
        }
        return points.clone();
    }

    @Override
    public String toString() {
        return "entity " + Names.quoted(identifier);
    }
}
