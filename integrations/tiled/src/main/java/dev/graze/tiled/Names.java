package dev.graze.tiled;

import java.text.Normalizer;

/** Compares the names that a game gives with a map's. An accent may be a character of its own, as macOS stores it. */
final class Names {
    private Names() {}

    static boolean same(String one, String other) {
        return composed(one).equals(composed(other));
    }

    /** Returns whether a name is a layer's own, its path, or the path of a group that it is in. */
    static boolean standsFor(String name, TiledLayer layer) {
        return same(layer.name(), name) || composed(layer.path() + "/").startsWith(composed(name + "/"));
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
