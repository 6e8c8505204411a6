package dev.graze.tiled;

import dev.graze.levels.Fault;
import org.jspecify.annotations.Nullable;

/** What an object has and an instance of a template inherits. Only the reader changes it. */
final class ObjectValues {
    String name = "";
    String className = "";
    Properties properties = Properties.NONE;
    TiledObject.Kind kind = TiledObject.Kind.RECTANGLE;
    double width;
    double height;
    double rotation;
    boolean visible = true;

    /** x and y in turns, from the object's position. */
    double[] points = {};

    int gid;

    @Nullable
    TiledTile tile;

    /** Why it cannot be loaded. It is kept until the game tries. */
    @Nullable
    Fault fault;

    ObjectValues copy() {
        ObjectValues copy = new ObjectValues();
        copy.name = name;
        copy.className = className;
        copy.properties = properties;
        copy.kind = kind;
        copy.width = width;
        copy.height = height;
        copy.rotation = rotation;
        copy.visible = visible;
        copy.points = points;
        copy.gid = gid;
        copy.tile = tile;
        copy.fault = fault;
        return copy;
    }
}
