package dev.graze.examples.horde;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HordeTest {

    @Test
    void thePlayerShovesThroughTheHordeAtFullSpeedAndNobodyEntersAPillar() {
        Game game = new Game();
        int[] mostContacts = {0};

        int frames = HordeCommand.script()
                .play(
                        game,
                        frame -> mostContacts[0] =
                                Math.max(mostContacts[0], game.player.contacts().size()));

        assertThat(frames)
                .as("150 frames of waiting, and 1,090 units at 4 a frame")
                .isEqualTo(423);
        assertThat(mostContacts[0]).isGreaterThan(6);
        assertThat(game.world().contacts())
                .filteredOn(contact -> contact.dataB() == Game.Kind.WALL)
                .isNotEmpty()
                .allMatch(contact -> contact.depth() < 1e-9);
        assertThat(game.score()).matches("10,000 chasers, [0-9.]+ ms a frame");
    }
}
