package dev.graze.levels;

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
public final class Node {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    public final String name;
    public final Map<String, String> attributes = new LinkedHashMap<>(4);
    public final List<Node> children = new ArrayList<>(0);

    /** Whether it is a JSON object that is the value of a key, not an element of an array. */
    public boolean isKeyed;

    public String text = "";

    /** The numbers of its cells, if they were written out and not encoded. */
    public @Nullable Gids gids;

    /** Makes a node with nothing in it. */
    public Node(String name) {
        this.name = name;
    }

    /** Reads a finite number, or refuses the text. */
    public static double parse(String what, String text) {
        String trimmed = text.trim();
        double value = NUMBER.matcher(trimmed).matches() ? Double.parseDouble(trimmed) : Double.NaN;
        if (!Double.isFinite(value)) throw new Fault(what + " must be a number, but is " + Names.quoted(text));
        return value;
    }

    /** Returns whether it has an attribute. */
    public boolean has(String key) {
        return attributes.containsKey(key);
    }

    /** Returns an attribute. */
    public String string(String key, String otherwise) {
        return attributes.getOrDefault(key, otherwise);
    }

    /** Returns an attribute that must be a number. */
    public double number(String key, double otherwise) {
        return has(key) ? parse(key, string(key, "")) : otherwise;
    }

    /** Returns an attribute that must be there, and at least 0. */
    public double size(String key) {
        return size(key, Double.NaN);
    }

    /** Returns an attribute that must be at least 0. */
    public double size(String key, double otherwise) {
        double value = number(key, otherwise);
        if (value >= 0) return value;
        throw new Fault(key + " must be at least 0, but is " + found(key));
    }

    /** Returns an attribute that must be there, whole and in a range. */
    public long whole(String key, long least, long most) {
        return requireWhole(key, least, most, number(key, Double.NaN));
    }

    /** Returns an attribute that must be whole and in a range. */
    public long whole(String key, long least, long most, long otherwise) {
        return requireWhole(key, least, most, number(key, (double) otherwise));
    }

    private long requireWhole(String key, long least, long most, double value) {
        if (value == Math.rint(value) && value >= least && value <= most) return (long) value;
        throw new Fault(key + " must be a whole number from " + least + " to " + most + ", but is " + found(key));
    }

    private String found(String key) {
        return has(key) ? Names.quoted(string(key, "")) : "missing";
    }

    /** Returns an attribute as a truth value. */
    public boolean flag(String key, boolean otherwise) {
        return has(key) ? !string(key, "").equals("0") && !string(key, "").equals("false") : otherwise;
    }

    /** Returns the children with any of some names, in order. */
    public List<Node> children(String... names) {
        List<String> wanted = Arrays.asList(names);
        List<Node> found = new ArrayList<>();
        for (Node child : children) {
            if (wanted.contains(child.name)) found.add(child);
        }
        return found;
    }

    /** Returns the first child with a name, or an empty node. */
    public Node child(String wanted) {
        List<Node> found = children(wanted);
        return found.isEmpty() ? new Node(wanted) : found.get(0);
    }
}
