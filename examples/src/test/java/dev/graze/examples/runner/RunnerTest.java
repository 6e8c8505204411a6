package dev.graze.examples.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Walker;
import dev.graze.examples.Run;
import dev.graze.examples.demo.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
    private final Game game = new Game();

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-9, -1e-9, 0.37, -1.9})
    void theScriptReachesTheGoalOverEveryKindOfFloor(double offset) {
        game.hero.body.setPosition(game.hero.body.x() + offset, game.hero.body.y());
        List<Kind> floors = new ArrayList<>();
        Walkthrough.script().play(game, frame -> {
            if (game.hero.walker.onFloor()) floors.add(game.hero.walker.floor().data());
        });
        assertThat(floors)
                .containsSubsequence(
                        Kind.BLOCK,
                        Kind.RAMP,
                        Kind.LEDGE,
                        Kind.FERRY,
                        Kind.RAMP,
                        Kind.GROUND,
                        Kind.SEESAW,
                        Kind.GROUND);
        assertThat(game.won).isTrue();
        assertThat(game.coins).isEqualTo(6);
        assertThat(game.hedgesCut).isEqualTo(2);
        assertThat(game.stumbles).isEqualTo(1);
        assertThat(game.deaths).isZero();
    }

    @Test
    void theTopOfABlockTakesOnlyTheVerticalSpeed() {
        game.hero.body.setPosition(280, 62);
        play(6, Key.RIGHT);
        assertThat(List.of(game.hero.body.y(), game.hero.speedX, game.hero.speedY))
                .containsExactly(60.0, 4.0, 0.0);
        assertThat(game.stumbles).isZero();
    }

    @Test
    void theLeftOfABlockTakesOnlyTheHorizontalSpeed() {
        game.hero.body.setPosition(252, 50);
        play(3, Key.RIGHT);
        assertThat(List.of(game.hero.body.x(), game.hero.speedX, game.hero.speedY))
                .containsExactly(254.0, 0.0, -1.5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {62, 60.5}) // The second fall ends exactly on the block.
    void aLandingOnTheTopLeftCornerTakesTheControlsAway(double y) {
        game.hero.body.setPosition(258, y);
        play(5);
        play(10, Key.RIGHT);
        assertThat(game.stumbles).isEqualTo(1);
        assertThat(game.hero.body.x()).isEqualTo(258);
    }

    @ParameterizedTest
    @ValueSource(doubles = {150, 900})
    void spikesAndThePitSendTheHeroBack(double x) {
        game.hero.body.setPosition(x, 40);
        play(40);
        assertThat(game.deaths).isEqualTo(1);
        assertThat(game.hero.body.x()).isEqualTo(30);
    }

    @Test
    void theScriptUsesTheIceTheConveyorBothWallsAndTheCeiling() {
        Set<String> seen = new HashSet<>();
        Walker<Kind> walker = game.hero.walker;

        Walkthrough.script().play(game, frame -> {
            if (walker.floorTile() != null) seen.add("tag " + walker.floorTile().tag());
            if (walker.onWall() && game.hero.body.x() > 1490 && game.hero.body.x() < 1560) {
                seen.add("wall " + walker.wallDirection());
            }
            if (walker.floorNormalY() == -1) seen.add("ceiling");
        });

        assertThat(seen).containsExactlyInAnyOrder("tag 0", "tag 1", "tag 2", "wall -1", "wall 1", "ceiling");
    }

    /** From a speed of 4 he skids 3 + 2 + 1 on stone, and 3.92 + 3.84 + … on ice. The conveyor takes 2 a frame. */
    @ParameterizedTest
    @CsvSource({"1290, 6", "1130, 35.6", "1400, -14"})
    void eachMaterialTakesHimItsOwnWayInTenFrames(double x, double distance) {
        game.hero.body.setPosition(x, Level.LOW);
        play(1);
        game.hero.speedX = 4;

        play(10);

        assertThat(game.hero.body.x() - x).isCloseTo(distance, within(1e-9));
    }

    @Test
    void aWallJumpTakesANewPress() {
        game.hero.body.setPosition(1544, Level.LOW);
        play(1);
        play(5, Key.RIGHT, Key.JUMP);
        assertThat(game.hero.speedY).isEqualTo(5.5);

        play(1, Key.RIGHT);
        play(1, Key.JUMP);

        assertThat(List.of(game.hero.speedX, game.hero.speedY)).containsExactly(-4.0, 7.5);
    }

    @Test
    void theSwordCutsOnlyWhatHeFaces() {
        game.hero.body.setPosition(1920, Level.LOW);
        play(15, Key.ATTACK);
        assertThat(game.hedgesCut).isZero();

        play(15, Key.LEFT, Key.ATTACK);

        assertThat(game.hedgesCut).isOne();
    }

    @Test
    void aHeroWhoDiesUpsideDownStartsUpright() {
        game.hero.body.setPosition(2200, Level.LOW);

        play(3);

        assertThat(game.deaths).isOne();
        assertThat(game.hero.walker.upY()).isOne();
    }

    @Test
    void theCommandPlaysTheScript() {
        assertThat(Run.of("runner", "--headless").out()).contains("coins 6, stumbles 1, deaths 0");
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
