package dev.graze.examples.dungeon;

/** The game's data on each collider. Each kind is a layer of its own. */
enum Kind {
    WALL,
    PIT,
    PLATE,
    DOOR,
    CRATE,
    TREASURE,
    HERO,
    GUARD,
    SHOT;

    /** Returns the bits of some kinds' layers. */
    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    static long layers(Kind... kinds) {
        long bits = 0;
        for (Kind kind : kinds) bits |= 1L << kind.ordinal();
        return bits;
    }
}
