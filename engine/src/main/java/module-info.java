/** The collision world: the one module that a game requires. Start at {@link dev.graze.engine.Graze}. */
module dev.graze.engine {
    requires transitive dev.graze.api;
    requires transitive dev.graze.narrow;
    requires dev.graze.grid;
    requires org.eclipse.collections.api;
    requires org.eclipse.collections.impl;

    exports dev.graze.engine;
}
