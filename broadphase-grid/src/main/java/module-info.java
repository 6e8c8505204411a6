/** Uniform grids: bounds in, candidates out. They know no shapes. */
@SuppressWarnings("module") // The engine, which may see the internals, is compiled after this module.
module dev.graze.grid {
    requires transitive dev.graze.api;
    requires org.eclipse.collections.api;
    requires org.eclipse.collections.impl;

    exports dev.graze.grid;
    exports dev.graze.grid.internal to
            dev.graze.engine;
    exports dev.graze.grid.internal.index to
            dev.graze.engine;
}
