/** Shapes from untidy outlines with holes, and from pixels. */
@SuppressWarnings("requires-automatic") // JTS declares no module.
module dev.graze.outlines {
    requires transitive dev.graze.api;
    requires org.locationtech.jts;

    exports dev.graze.outlines;
}
