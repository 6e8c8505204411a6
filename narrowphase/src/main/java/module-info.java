/** Exact tests of two shapes, with sides and regions. It keeps no world state. */
@SuppressWarnings("module") // The engine, which may see the internals, is compiled after this module.
module dev.graze.narrow {
    requires transitive dev.graze.api;

    exports dev.graze.narrow;
    exports dev.graze.narrow.internal to
            dev.graze.engine;
}
