package dev.graze.examples.rollback;

/** What a player holds down in one frame. */
record Input(int direction, boolean jump) {
    /** No key. */
    static final Input NONE = new Input(0, false);
}
