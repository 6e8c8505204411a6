package dev.graze.engine.model;

import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays one game on the model and on worlds of three makes, and fails at the first thing that they see differently. */
final class Comparison {
    private static final int ENTRIES_SHOWN = 8;

    private final SloppyBroadphase broadphase = new SloppyBroadphase();
    private final Map<String, Game> games = new LinkedHashMap<>();
    private final ModelWorld model;
    private final Game expected;
    private int played;

    Comparison(YAxis axis, boolean touchingCounts, double cellSize, Game.Style style) {
        model = new ModelWorld(axis, touchingCounts);
        expected = new Game(model.handle, style);
        World<Integer> plain =
                Graze.builder().yAxis(axis).touchingCounts(touchingCounts).build();
        World<Integer> sized = Graze.builder()
                .yAxis(axis)
                .touchingCounts(touchingCounts)
                .cellSize(cellSize)
                .build();
        World<Integer> custom = Graze.builder()
                .yAxis(axis)
                .touchingCounts(touchingCounts)
                .broadphase(() -> broadphase)
                .build();
        games.put("default world", new Game(plain, style));
        games.put("world with cells of " + cellSize, new Game(sized, style));
        games.put("world with a custom broadphase", new Game(custom, style));
    }

    void play(Action action) {
        List<Object> wanted = expected.play(action);
        played++;
        games.forEach((name, game) -> {
            List<Object> seen = game.play(action);
            if (seen.equals(wanted)) return;
            int at = 0;
            while (at < Math.min(seen.size(), wanted.size()) && seen.get(at).equals(wanted.get(at))) at++;
            throw new AssertionError(
                    "The %s differs in action %d, %s.%nAfter:%s%nthe model has:%s%nbut the world has:%s"
                            .formatted(
                                    name,
                                    played,
                                    action,
                                    lines(wanted, at - ENTRIES_SHOWN, at),
                                    lines(wanted, at, at + 2),
                                    lines(seen, at, at + 2)));
        });
    }

    private static String lines(List<Object> log, int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int i = Math.max(0, from); i < Math.min(to, log.size()); i++) {
            text.append("\n  ").append(log.get(i));
        }
        return text.toString();
    }
}
