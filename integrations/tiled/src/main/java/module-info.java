/** Reads maps of the Tiled editor into colliders. Start at {@link dev.graze.tiled.TiledFile}. */
module dev.graze.tiled {
    requires transitive dev.graze.api;
    requires dev.graze.levels;
    requires dev.graze.outlines;
    requires org.apache.commons.io;
    requires com.github.luben.zstd_jni;
    requires java.xml;

    exports dev.graze.tiled;
}
