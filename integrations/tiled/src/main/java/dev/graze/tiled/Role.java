package dev.graze.tiled;

/** What a layer, an object or a tile becomes in a world. */
public enum Role {
    /** A static collider. */
    SOLID,
    /** A static sensor. */
    SENSOR,
    /** A static collider that blocks only on its top. */
    ONE_WAY,
    /** Nothing. */
    NONE
}
