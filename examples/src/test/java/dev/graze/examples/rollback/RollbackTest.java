package dev.graze.examples.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.examples.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

class RollbackTest {
    private static final Input LEFT = new Input(-1, false);

    @Test
    void theDelayedGameAndTheJoinedOneReachTheChecksumOfTheOneWithoutDelay() {
        Run run = Run.of("rollback");
        List<String> lines = run.out().lines().toList();
        assertThat(run.exitCode()).isZero();
        assertThat(lines).hasSize(7);
        assertThat(lines.subList(0, 4)).allMatch(line -> line.endsWith("rolled back 8 frames"));
        assertThat(lines.get(5).replace("With rollback", "Without delay")).isEqualTo(lines.get(4));
        assertThat(lines.get(6).replace("Joined late:  ", "Without delay:")).isEqualTo(lines.get(4));
    }

    @Test
    void aCoinThatWasTakenOnAWrongGuessComesBack() {
        Duel prompt = new Duel();
        Duel delayed = new Duel();
        Session session = new Session(delayed, 8);
        session.receive(LEFT);
        for (int frame = 0; frame < 8; frame++) {
            prompt.play(Input.NONE, frame == 0 ? LEFT : Input.NONE);
            session.advance(Input.NONE);
        }
        assertThat(delayed.coins(1)).isOne();

        assertThat(session.receive(Input.NONE)).isEqualTo(7);
        assertThat(delayed.coins(1)).isZero();
        assertThat(delayed.checksum()).isEqualTo(prompt.checksum());
    }

    @Test
    void anInputOlderThanTheRingIsRefused() {
        Session session = new Session(new Duel(), 2);
        for (int frame = 0; frame < 3; frame++) session.advance(Input.NONE);
        assertThatThrownBy(() -> session.receive(LEFT)).hasMessageContaining("3 frames late");
    }
}
