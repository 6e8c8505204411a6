package dev.graze.examples.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.Run;
import dev.graze.examples.demo.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
    private final Game game = new Game();

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-9, -1e-9, 0.37, -1.9})
    void theScriptReachesTheGoalOverEveryKindOfFloor(double offset) {
        game.hero.setPosition(game.hero.x() + offset, game.hero.y());
        List<Kind> floors = new ArrayList<>();
        Script.play(game, () -> {
            if (game.walker.onFloor()) floors.add(game.walker.floor().data());
        });
        assertThat(floors).containsSubsequence(Kind.BLOCK, Kind.RAMP, Kind.LEDGE, Kind.FERRY, Kind.RAMP, Kind.GROUND);
        assertThat(game.won).isTrue();
        assertThat(game.coins).isEqualTo(5);
        assertThat(game.stumbles).isEqualTo(1);
        assertThat(game.deaths).isZero();
    }

    @Test
    void theTopOfABlockTakesOnlyTheVerticalSpeed() {
        game.hero.setPosition(280, 62);
        play(6, Key.RIGHT);
        assertThat(List.of(game.hero.y(), game.speedX, game.speedY)).containsExactly(60.0, 4.0, 0.0);
        assertThat(game.stumbles).isZero();
    }

    @Test
    void theLeftOfABlockTakesOnlyTheHorizontalSpeed() {
        game.hero.setPosition(252, 50);
        play(3, Key.RIGHT);
        assertThat(List.of(game.hero.x(), game.speedX, game.speedY)).containsExactly(254.0, 0.0, -1.5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {62, 60.5}) // The second fall ends exactly on the block.
    void aLandingOnTheTopLeftCornerTakesTheControlsAway(double y) {
        game.hero.setPosition(258, y);
        play(5);
        play(10, Key.RIGHT);
        assertThat(game.stumbles).isEqualTo(1);
        assertThat(game.hero.x()).isEqualTo(258);
    }

    @ParameterizedTest
    @ValueSource(doubles = {150, 900})
    void spikesAndThePitSendTheHeroBack(double x) {
        game.hero.setPosition(x, 40);
        play(40);
        assertThat(game.deaths).isEqualTo(1);
        assertThat(game.hero.x()).isEqualTo(30);
    }

    @Test
    void theRunCanBeRecorded(@TempDir Path folder) throws IOException {
        Path gif = folder.resolve("run.gif");
        assertThat(Run.of("runner", "--headless", "--gif", gif).out()).contains("coins 5, stumbles 1, deaths 0");
        assertThat(ImageIO.read(gif.toFile()).getWidth()).isEqualTo(Screen.WIDTH);
    }

    @Test
    void whatCannotBeDoneIsRefusedInOneLine(@TempDir Path folder) throws Exception {
        Run.of("runner", "--gif", folder.resolve("run.gif")).assertRefused("--headless");
        Run.of("runner", "--headless", "--gif", folder).assertRefused("folder");
        Run.forked("-Djava.awt.headless=true", "runner").assertRefused("no display");
    }

    private void play(int frames, Key... keys) {
        for (int i = 0; i < frames; i++) game.tick(Set.of(keys));
    }
}
