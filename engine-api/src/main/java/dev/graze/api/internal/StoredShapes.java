package dev.graze.api.internal;

/** Makes shapes from the very numbers that a saved world holds. Normals could not be worked out again bit for bit. */
public final class StoredShapes {
    private StoredShapes() {}

    /**
     * Returns the shape of some parts that have been checked.
     *
     * @param any any shape, since only an instance can reach the constructor from outside its package
     * @param vertices for each part, the x, y and edge normal of each vertex
     */
    public static Object of(IndexedShape any, double[][] vertices, double[] radii) {
        return any.withParts(vertices, radii);
    }
}
