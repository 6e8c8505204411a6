package dev.graze.examples.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.Run;
import dev.graze.examples.arcade.Display;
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

class DungeonTest {

    private final Game game = new Game();
    private final Level level = game.level;

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-9, -1e-9, 0.37, -0.9})
    void theScriptOpensTheDoorShootsBothGuardsAndIsNudgedThroughBothDoorways(double offset) {
        game.hero.setPosition(game.hero.x() + offset, game.hero.y() + offset);
        List<Double> heights = new ArrayList<>();

        Walkthrough.script().play(game, frame -> {
            if (Math.abs(game.hero.x() - 170) < 5 || Math.abs(game.hero.x() - 330) < 5) heights.add(game.hero.y());
        });

        assertThat(heights).as("flush with the lower post, then with the upper").containsOnly(153.0, 147.0);
        assertThat(game.won).isTrue();
        assertThat(game.score()).isEqualTo("guards left 0, deaths 0");
    }

    @Test
    void theDoorShutsBeforeAHeroWhoStoodOnThePlateGetsThere() {
        game.hero.setPosition(100, 160);
        play(30);
        assertThat(level.isDoorOpen()).isTrue();

        play(4, Key.RIGHT, Key.UP);
        play(60, Key.RIGHT);

        assertThat(game.hero.x()).isEqualTo(153);
    }

    @Test
    void theDoorCrushesAHeroInItsWay() {
        level.door.setPosition(170, 130);
        game.hero.setPosition(170, 150);

        play(10);

        assertThat(game.deaths).isOne();
    }

    @Test
    void heFallsOnceHisMiddleIsOverThePit() {
        game.hero.setPosition(209, 190);
        play(5, Key.RIGHT);
        assertThat(game.deaths).isZero();

        play(1, Key.RIGHT);

        assertThat(game.deaths).isOne();
    }

    @Test
    void onlyAGuardWhoSeesHimComesAndCatchesHim() {
        game.hero.setPosition(300, 100);

        play(100);

        assertThat(game.deaths).isOne();
        assertThat(level.guards.get(1).collider().y()).isEqualTo(95);
    }

    @Test
    void aWallStopsAShot() {
        game.hero.setPosition(35, 35);

        play(1, Key.ATTACK);
        play(60);

        assertThat(level.guards).hasSize(2);
        assertThat(game.world().colliders()).noneMatch(each -> each.data() == Kind.SHOT);
    }

    @Test
    void theRunCanBeRecorded(@TempDir Path folder) throws IOException {
        Path gif = folder.resolve("run.gif");

        assertThat(Run.of("dungeon", "--headless", "--gif", gif).out()).contains("guards left 0, deaths 0");
        assertThat(ImageIO.read(gif.toFile()).getWidth()).isEqualTo(Display.WIDTH);
    }

    private void play(int frames, Key... keys) {
        for (int i = 0; i < frames; i++) game.tick(Set.of(keys));
    }
}
