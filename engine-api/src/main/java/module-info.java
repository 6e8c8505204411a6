/** The types that a game uses to talk to Graze, and the plug point for a broadphase. */
@SuppressWarnings("module") // The modules that may see the internals are compiled after this one.
module dev.graze.api {
    requires transitive org.jspecify;

    exports dev.graze.api;
    exports dev.graze.spi;
    exports dev.graze.api.internal to
            dev.graze.grid,
            dev.graze.narrow,
            dev.graze.engine,
            dev.graze.outlines;
    exports dev.graze.internal to
            dev.graze.narrow,
            dev.graze.grid,
            dev.graze.engine;
}
