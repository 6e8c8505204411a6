package dev.graze.examples.map;

import dev.graze.examples.cli.Failure;
import dev.graze.tiled.MapLoader;
import dev.graze.tiled.Role;
import dev.graze.tiled.TiledException;
import dev.graze.tiled.TiledFile;
import dev.graze.tiled.TiledLayer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that give layers their roles. A name may hold a comma, so each option takes one name. */
final class LayerOptions {
    @Option(
            names = "--solid",
            paramLabel = "LAYER",
            description = "A solid layer or group; may be repeated. Default: all that have no other role.")
    List<String> solid = new ArrayList<>();

    @Option(names = "--one-way", paramLabel = "LAYER", description = "A layer or group that blocks only on its top.")
    List<String> oneWay = new ArrayList<>();

    @Option(names = "--sensor", paramLabel = "LAYER", description = "A layer or group of sensors.")
    List<String> sensor = new ArrayList<>();

    MapLoader loaderOf(TiledFile map) {
        MapLoader loader = map.loader();
        try {
            solid.forEach(loader::solid);
            oneWay.forEach(loader::oneWay);
            sensor.forEach(loader::sensor);
        } catch (TiledException noSuchLayer) {
            throw new Failure(noSuchLayer);
        }
        if (solid.isEmpty()) loader.roles(piece -> hasOtherRole(piece.layer()) ? null : Role.SOLID);
        return loader;
    }

    private boolean hasOtherRole(TiledLayer layer) {
        String own = composed(layer.name());
        String path = composed(layer.path()) + "/";
        return Stream.concat(oneWay.stream(), sensor.stream())
                .map(LayerOptions::composed)
                .anyMatch(name -> own.equals(name) || path.startsWith(name + "/"));
    }

    /** The loader matches names however their accents are stored. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
