package dev.graze.examples.map;

import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.cli.Text;
import dev.graze.examples.demo.Windows;
import dev.graze.ldtk.LdtkException;
import dev.graze.ldtk.LdtkFile;
import dev.graze.ldtk.LdtkLevel;
import dev.graze.tiled.MapLoader;
import dev.graze.tiled.TiledException;
import dev.graze.tiled.TiledFile;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code graze map}. Every mode loads the colliders first, so that all of them refuse the same maps. */
@Command(
        name = "map",
        sortOptions = false,
        description = "Summarise a Tiled map or an LDtk level, draw its colliders, or walk in it.",
        footer = "%nExit code: 0, 1 for a map that is refused or broken, 2 for a bad option.")
public final class MapCommand implements Callable<Integer> {
    private static final int REFUSED = 1;
    private static final int SNIFFED_BYTES = 4096;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A Tiled map, as TMX or JSON, or an LDtk project.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    Path file;

    @Option(names = "--png", paramLabel = "OUT", description = "Also draw the colliders.")
    @Nullable
    Path png;

    @Option(names = "--tsv", description = "Print a row for each layer, in place of the summary.")
    boolean tsv;

    @Option(names = "--play", description = "Drop a walker into the map, and steer it with the arrow keys.")
    boolean play;

    @Option(
            names = "--level",
            paramLabel = "NAME",
            description = "The level of an LDtk project, by its name or its number from 1. Default: the first.")
    @Nullable
    String levelName;

    @Mixin
    LayerOptions layers = new LayerOptions();

    @Option(
            names = "--skip-broken",
            description = "Leave out, with a warning, what lacks its tileset, its template or its size.")
    boolean skipBroken;

    @Override
    public Integer call() throws InterruptedException, InvocationTargetException {
        if (play && (tsv || png != null)) throw new Failure("--play goes with neither --tsv nor --png");
        if (png != null && OutputFile.isSame(png, file)) throw new Failure("--png would overwrite the map " + file);
        try {
            Level level = load();
            return play ? play(level) : describe(level);
        } catch (TiledException | LdtkException e) {
            return refuse(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return refuse(String.valueOf(Failure.outOfMemory(file).getMessage()));
        }
    }

    /** A project that is saved as .json has its version near the start. */
    private boolean isLdtk() {
        if (file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.ldtkl?")) return true;
        if (!Files.isRegularFile(file)) return false;
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(bytes.readNBytes(SNIFFED_BYTES), StandardCharsets.ISO_8859_1).contains("\"jsonVersion\"");
        } catch (IOException e) {
            return false; // The reader of maps reports it.
        }
    }

    private LdtkLevel choose(LdtkFile project) {
        String name = levelName == null ? "1" : levelName;
        // LDtk lets no name start with a digit.
        int number = name.matches("\\d{1,9}") ? Integer.parseInt(name) : 0;
        if (number >= 1 && number <= project.levels().size()) {
            return project.levels().get(number - 1);
        }
        try {
            return project.level(name);
        } catch (LdtkException noSuchLevel) {
            throw new Failure(noSuchLevel);
        }
    }

    private Level load() {
        if (isLdtk()) {
            LdtkFile project = LdtkFile.read(file);
            LdtkLevel level = choose(project);
            return Level.load(project, level, layers.loaderOf(level));
        }
        if (levelName != null) throw new Failure("--level is for LDtk projects, and " + file + " is none");
        TiledFile map = TiledFile.read(file);
        MapLoader loader = layers.loaderOf(map);
        List<String> skipped = new ArrayList<>();
        if (skipBroken) loader.skipBroken(fault -> skipped.add(String.valueOf(fault.getMessage())));
        return Level.load(map, loader, skipped);
    }

    private int describe(Level level) {
        if (png != null) MapPicture.write(level, png);
        warn(level);
        spec.commandLine().getOut().print(tsv ? LayerTable.of(level) : Summary.of(file, level));
        return 0;
    }

    private int play(Level level) throws InterruptedException, InvocationTargetException {
        Stroll stroll = Stroll.in(level);
        if (stroll == null) return refuse(file + ": it has no ground to stand on");
        warn(level);
        Windows.show("Graze: " + Text.printable(String.valueOf(file.getFileName())), () -> StrollPlay.panel(stroll));
        return 0;
    }

    private void warn(Level level) {
        for (String fault : level.skipped()) printError("warning: skipped " + fault);
    }

    private int refuse(String reason) {
        printError(reason);
        return REFUSED;
    }

    private void printError(String message) {
        spec.commandLine().getErr().println("graze: " + Text.printable(message));
    }
}
