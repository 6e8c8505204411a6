package dev.graze.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An XML element or a JSON object, so that one reader serves both. JSON's scalars are attributes, and the objects in an
 * array are children with the array's name.
 */
final class Node {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final int MOST_QUOTED = 60;

    final String name;
    final Map<String, String> attributes = new LinkedHashMap<>(4);
    final List<Node> children = new ArrayList<>(0);

    /** Whether it is a JSON object that is the value of a key, not an element of an array. */
    boolean isKeyed;

    String text = "";

    /** Tile numbers that were written out, not encoded. */
    @Nullable
    Gids gids;

    Node(String name) {
        this.name = name;
    }

    /** Returns a user's text in quotes, cut short if it is long. */
    static String quoted(String text) {
        return "'" + (text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text) + "'";
    }

    static double parse(String what, String text) {
        String trimmed = text.trim();
        double value = NUMBER.matcher(trimmed).matches() ? Double.parseDouble(trimmed) : Double.NaN;
        if (!Double.isFinite(value)) throw new TiledException(what + " must be a number, but is " + quoted(text));
        return value;
    }

    boolean has(String key) {
        return attributes.containsKey(key);
    }

    String string(String key, String otherwise) {
        return attributes.getOrDefault(key, otherwise);
    }

    double number(String key, double otherwise) {
        return has(key) ? parse(key, string(key, "")) : otherwise;
    }

    double size(String key, double otherwise) {
        double value = number(key, otherwise);
        if (value >= 0) return value;
        throw new TiledException(key + " must be at least 0, but is " + found(key));
    }

    long whole(String key, long least, long most, long otherwise) {
        double value = number(key, (double) otherwise);
        if (value == Math.rint(value) && value >= least && value <= most) return (long) value;
        throw new TiledException(
                key + " must be a whole number from " + least + " to " + most + ", but is " + found(key));
    }

    private String found(String key) {
        return has(key) ? quoted(string(key, "")) : "missing";
    }

    boolean flag(String key, boolean otherwise) {
        return has(key) ? !string(key, "").equals("0") && !string(key, "").equals("false") : otherwise;
    }

    /** Returns the children with any of some names, in order. */
    List<Node> children(String... names) {
        List<String> wanted = Arrays.asList(names);
        List<Node> found = new ArrayList<>();
        for (Node child : children) {
            if (wanted.contains(child.name)) found.add(child);
        }
        return found;
    }

    /** Returns the first child with a name, or an empty node. */
    Node child(String wanted) {
        List<Node> found = children(wanted);
        return found.isEmpty() ? new Node(wanted) : found.get(0);
    }
}
