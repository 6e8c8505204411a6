/** What the readers of Tiled and LDtk share. It has no API. */
@SuppressWarnings("module") // The readers are compiled after this module.
module dev.graze.levels {
    requires transitive dev.graze.api;
    requires transitive com.fasterxml.jackson.core;

    exports dev.graze.levels to
            dev.graze.tiled,
            dev.graze.ldtk;
}
