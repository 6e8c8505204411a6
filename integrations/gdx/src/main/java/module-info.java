/** Debug drawing, shapes and Tiled maps for libGDX games. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // libGDX declares no module.
module dev.graze.gdx {
    requires transitive dev.graze.api;
    requires transitive dev.graze.tiled;
    requires transitive gdx;

    exports dev.graze.gdx;
}
