package dev.graze.examples.map;

import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.Text;
import dev.graze.ldtk.LdtkEntity;
import dev.graze.ldtk.LdtkLayer;
import dev.graze.ldtk.LdtkPiece;
import dev.graze.tiled.MapPiece;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Picks pieces of a map by what the editor says of them: {@code class=NAME}, {@code value=N}, {@code property=NAME} or
 * {@code property=NAME:TEXT}.
 */
final class Condition {

    private static final Pattern FORM = Pattern.compile("(?s)class=(.+)|value=(\\d{1,9})|property=([^:]+)(?::(.*))?");

    private final @Nullable String className;
    private final @Nullable Integer value;
    private final @Nullable String property;
    private final @Nullable String text;

    Condition(String given) {
        Matcher parts = FORM.matcher(given);
        if (!parts.matches()) {
            throw new Failure("a condition must be class=NAME, value=N, property=NAME or property=NAME:TEXT, but is "
                    + Text.quoted(given));
        }
        className = parts.group(1);
        value = parts.group(2) == null ? null : Integer.valueOf(parts.group(2));
        property = parts.group(3);
        text = parts.group(4);
    }

    boolean picks(MapPiece piece) {
        if (value != null) {
            throw new Failure("value=" + value + " picks an IntGrid value, which a Tiled map does not have");
        }
        return className != null ? piece.className().equals(className) : holds(piece.properties());
    }

    boolean picks(LdtkPiece piece) {
        if (value != null) return piece.kind() == LdtkLayer.Kind.INT_GRID && piece.value() == value;
        if (className != null) {
            return piece.identifier().equals(className) || piece.tags().contains(className);
        }
        LdtkEntity entity = piece.entity();
        return entity != null && holds(entity.fields());
    }

    private boolean holds(Map<String, String> properties) {
        String found = properties.get(property);
        return text != null ? text.equals(found) : found != null && !found.equals("false");
    }
}
