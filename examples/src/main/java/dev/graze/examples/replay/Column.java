package dev.graze.examples.replay;

import java.util.List;
import java.util.Locale;

/** The six columns in their usual order, with the names that a header may give them, in order of preference. */
enum Column {
    STEP("step", "frame", "frameid", "framenumber", "tick"),
    ID("id", "trackid", "objectid", "actorid"),
    // A MOTChallenge header has x and y as well, for a position in the world that is no part of the box.
    X("bbleft", "x", "left"),
    Y("bbtop", "y", "top"),
    WIDTH("bbwidth", "width", "w"),
    HEIGHT("bbheight", "height", "h");

    static final int COUNT = values().length;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Column(String... names) {
        this.names = List.of(names);
    }

    List<String> names() {
        return names;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
