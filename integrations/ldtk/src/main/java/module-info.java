/** Reads projects of the LDtk editor into colliders. Start at {@link dev.graze.ldtk.LdtkFile}. */
module dev.graze.ldtk {
    requires transitive dev.graze.api;
    requires dev.graze.levels;

    exports dev.graze.ldtk;
}
