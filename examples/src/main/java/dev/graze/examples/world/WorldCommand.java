package dev.graze.examples.world;

import dev.graze.api.Collider;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.cli.Text;
import dev.graze.examples.picture.Pictures;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code graze world}: summarises or draws any saved world. It reads none of the game's data. */
@Command(
        name = "world",
        description = "Summarise a saved world, or draw it.",
        footer = "%nExit code: 0, or 2 for a file that is refused or a bad option.")
public final class WorldCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A file that starts with what World.write wrote.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    Path file;

    @Option(names = "--png", paramLabel = "OUT", description = "Also draw it, with contacts coloured by side.")
    @Nullable
    Path png;

    @Override
    public Integer call() {
        if (png != null && OutputFile.isSame(png, file)) throw new Failure("--png would overwrite the world " + file);
        World<String> world = read();
        if (png != null) {
            try (OutputFile picture = new OutputFile(png)) {
                Pictures.writeStill(world, Text.printable(String.valueOf(file.getFileName())), picture);
            }
        }
        print(world, spec.commandLine().getOut());
        return 0;
    }

    private World<String> read() {
        try (InputStream in = Files.newInputStream(file)) {
            return Graze.builder().read(in, bytes -> "");
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        } catch (OutOfMemoryError e) {
            throw Failure.outOfMemory(file);
        }
    }

    private static void print(World<String> world, PrintWriter out) {
        List<Collider<String>> all = world.colliders();
        Text.printRow(out, "Y axis", world.yAxis() == YAxis.UP ? "up" : "down");
        Text.printRow(out, "Touching", world.touchingCounts() ? "counts" : "does not count");
        Text.printRow(out, "Colliders", Text.count(all.size()));
        Text.printRow(out, "  static", count(all, Collider::isStatic));
        Text.printRow(out, "  tile layers", count(all, each -> each instanceof TileLayer));
        Text.printRow(out, "  sensors", count(all, Collider::isSensor));
        Text.printRow(out, "  swept", count(all, Collider::isSwept));
        Text.printRow(out, "  disabled", count(all, each -> !each.isEnabled()));
        Text.printRow(out, "  walkers", count(all, each -> each.walker() != null));
        Text.printRow(out, "  children", count(all, each -> each.parent() != null));
        Text.printRow(out, "Contacts", Text.count(world.contacts().size()));
        Text.printRow(
                out,
                "  of removed",
                count(world.contacts(), each -> each.a().isRemoved() || each.b().isRemoved()));
        Text.printRow(out, "World checksum", HexFormat.of().toHexDigits(world.checksum()));
    }

    private static <E> String count(List<E> all, Predicate<E> test) {
        return Text.count(all.stream().filter(test).count());
    }
}
