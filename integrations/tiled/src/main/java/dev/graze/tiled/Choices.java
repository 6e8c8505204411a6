package dev.graze.tiled;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.levels.Placement;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What a game has told a {@link MapLoader}. */
final class Choices {

    final IdentityHashMap<TiledLayer, Role> layerRoles = new IdentityHashMap<>();

    @Nullable
    Function<? super MapPiece, @Nullable Role> roles;

    Function<? super MapPiece, @Nullable Shape> shapes = piece -> null;
    ToIntFunction<? super MapPiece> tags = piece -> 0;
    Function<? super MapPiece, @Nullable Side> sides = piece -> null;
    Function<? super TiledObject, @Nullable Role> shapeRoles = drawn -> null;

    @Nullable
    Consumer<? super TiledException> onBroken;

    Placement placement = Placement.NONE;

    boolean mayLoad(TiledLayer layer) {
        return roles != null || roleOf(layer) != Role.NONE;
    }

    Role roleOf(MapPiece piece) {
        // Without its tileset or template a piece has no class, so a game that chooses by class would drop it
        // silently. Loading it reports the fault.
        if (piece.isUnknown()) return Role.SOLID;
        Role chosen = roles == null ? null : roles.apply(piece);
        return chosen != null ? chosen : roleOf(piece.layer());
    }

    private Role roleOf(TiledLayer layer) {
        return layerRoles.getOrDefault(layer, layerRoles.isEmpty() && roles == null ? Role.SOLID : Role.NONE);
    }
}
