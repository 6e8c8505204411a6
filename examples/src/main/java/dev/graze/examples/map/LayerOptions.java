package dev.graze.examples.map;

import dev.graze.examples.cli.Failure;
import dev.graze.ldtk.LdtkException;
import dev.graze.ldtk.LdtkLayer;
import dev.graze.ldtk.LdtkLevel;
import dev.graze.ldtk.LdtkPiece;
import dev.graze.ldtk.LevelLoader;
import dev.graze.tiled.MapLoader;
import dev.graze.tiled.Role;
import dev.graze.tiled.TiledException;
import dev.graze.tiled.TiledFile;
import dev.graze.tiled.TiledLayer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that give layers and pieces their roles. A name may hold a comma, so each option takes one name. */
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

    @Option(
            names = "--solid-if",
            paramLabel = "CONDITION",
            description = "Pieces of any layer that are solid: class=NAME, property=NAME, property=NAME:TEXT,"
                    + " or value=N of an IntGrid.")
    List<String> solidIf = new ArrayList<>();

    @Option(names = "--one-way-if", paramLabel = "CONDITION", description = "Pieces that block only on their top.")
    List<String> oneWayIf = new ArrayList<>();

    @Option(names = "--sensor-if", paramLabel = "CONDITION", description = "Pieces that are sensors.")
    List<String> sensorIf = new ArrayList<>();

    MapLoader loaderOf(TiledFile map) {
        MapLoader loader = map.loader();
        try {
            solid.forEach(loader::solid);
            oneWay.forEach(loader::oneWay);
            sensor.forEach(loader::sensor);
        } catch (TiledException noSuchLayer) {
            throw new Failure(noSuchLayer);
        }
        Map<Condition, Role> conditions = conditions();
        if (conditions.isEmpty() && !isRestSolid()) return loader;
        return loader.roles(piece -> {
            Role role = isRestSolid() && !hasOtherRole(piece.layer()) ? Role.SOLID : null;
            for (Map.Entry<Condition, Role> each : conditions.entrySet()) {
                role = each.getKey().picks(piece) ? each.getValue() : role;
            }
            return role;
        });
    }

    LevelLoader loaderOf(LdtkLevel level) {
        LevelLoader loader = level.loader().solid(piece -> isRestSolid() && piece.kind() == LdtkLayer.Kind.INT_GRID);
        try {
            solid.forEach(loader::solid);
            oneWay.forEach(loader::oneWay);
            sensor.forEach(loader::sensor);
        } catch (LdtkException noSuchLayer) {
            throw new Failure(noSuchLayer);
        }
        conditions().forEach((condition, role) -> {
            Predicate<LdtkPiece> test = condition::picks;
            switch (role) {
                case ONE_WAY -> loader.oneWay(test);
                case SENSOR -> loader.sensor(test);
                default -> loader.solid(test);
            }
        });
        return loader;
    }

    private boolean isRestSolid() {
        return solid.isEmpty() && solidIf.isEmpty();
    }

    /** A later one wins. */
    private Map<Condition, Role> conditions() {
        Map<Condition, Role> all = new LinkedHashMap<>();
        solidIf.forEach(each -> all.put(new Condition(each), Role.SOLID));
        oneWayIf.forEach(each -> all.put(new Condition(each), Role.ONE_WAY));
        sensorIf.forEach(each -> all.put(new Condition(each), Role.SENSOR));
        return all;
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
