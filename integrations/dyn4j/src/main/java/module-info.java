/** Puts Graze's grid under a dyn4j world. Start at {@link dev.graze.dyn4j.GrazeBroadphase}. */
module dev.graze.dyn4j {
    requires dev.graze.grid;
    requires transitive org.dyn4j;

    exports dev.graze.dyn4j;
}
