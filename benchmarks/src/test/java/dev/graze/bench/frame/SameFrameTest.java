package dev.graze.bench.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.bench.peer.Peer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SameFrameTest {
    private static final int ACTORS = 600;
    private static final int FRAMES = 60;

    @Test
    void everyPeerGivesGrazesAnswersInEveryFrame() {
        Game game = new Game(ACTORS, 1);
        Frame graze = new GrazeFrame(game);
        Map<String, Frame> peers = Map.of(
                "JTS", new PeerFrame(game, Peer::jts),
                "dyn4j's tree", new PeerFrame(game, Peer::dyn4jTree),
                "dyn4j's Sap", new PeerFrame(game, Peer::dyn4jSap),
                "JBox2D", new PeerFrame(game, Peer::jbox2d),
                "hash grid", new PeerFrame(game, Peer::hashGrid));

        for (int frame = 0; frame < FRAMES; frame++) {
            game.scene().advance();
            graze.run();
            for (Map.Entry<String, Frame> peer : peers.entrySet()) {
                peer.getValue().run();
                Answers found = peer.getValue().answers;
                String where = peer.getKey() + " in frame " + frame;
                assertThat(hashes(found)).as(where).isEqualTo(hashes(graze.answers));
                assertThat(measures(found)).as(where).containsExactly(measures(graze.answers), within(1e-8));
            }
        }

        assertThat(hashes(graze.answers)).as("each kind of answer occurs").doesNotContain(0);
        assertThat(measures(graze.answers)).doesNotContain(0);
        assertThat(graze.answers.sight / (FRAMES * ACTORS / 10.0))
                .as("the mean share of a ray's path")
                .isBetween(0.2, 0.6);
    }

    private static long[] hashes(Answers answers) {
        return new long[] {
            answers.circles.begins,
            answers.circles.ends,
            answers.sensors.begins,
            answers.sensors.ends,
            answers.walls.begins,
            answers.walls.ends,
            answers.neighbours
        };
    }

    private static double[] measures(Answers answers) {
        return new double[] {answers.pushX, answers.pushY, answers.sight};
    }
}
