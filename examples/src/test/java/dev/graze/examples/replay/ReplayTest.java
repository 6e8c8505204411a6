package dev.graze.examples.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    @TempDir
    Path folder;

    @Test
    void anIdThatAStepLacksEndsAndOpenContactsDoNot() throws IOException {
        Run run = replay("""
                10,1,0,0,10,10
                10,2,9,0,10,10
                20,1,0,0,10,10
                20,2,9,0,10,10
                35,1,0,0,10,10
                900,1,0,0,10,10
                900,2,9,0,10,10
                """);
        assertThat(run.json())
                .containsAllEntriesOf(Map.of("/steps", "4", "/begins", "2", "/ends", "1", "/regions/LEFT", "2"))
                .containsEntry("/moversPerStep", "1.75")
                .containsEntry("/contactsPerStep", "0.75");
    }

    @Test
    void anotherIdInTheSamePlaceIsAnotherContact() throws IOException {
        Run run = replay("1,1,0,0,10,10\n1,2,9,0,10,10\n2,1,0,0,10,10\n2,3,9,0,10,10\n");
        assertThat(run.json()).containsEntry("/begins", "2").containsEntry("/ends", "1");
    }

    @Test
    void aChangeOfSizeEndsOnlyWhatNoLongerTouches() throws IOException {
        Run run = replay("1,1,0,0,10,10\n1,2,9,0,5,5\n2,1,0,0,12,10\n2,2,9,0,5,5\n3,1,0,0,8,10\n3,2,9,0,5,5\n");
        assertThat(run.json()).containsEntry("/begins", "1").containsEntry("/ends", "1");
    }

    @Test
    void aBoxMayMoveAndChangeSizeAtTheEdgeOfTheWorld() throws IOException {
        assertThat(replay("1,1,0,0,1e12,1\n2,1,9e11,0,1,1\n3,1,0,0,1e12,1\n").json())
                .containsEntry("/steps", "3");
    }

    @Test
    void rowsOfTenthsAgreeWithTheAllPairsSearchInAnyOrder() throws IOException {
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        for (int step = 0; step < 60; step++) {
            for (int id = 0; id < 60; id++) {
                if (random.nextInt(5) == 0) continue;
                rows.add(step + "," + id + "," + random.nextInt(-20, 20) / 10.0 + "," + random.nextInt(40) / 10.0 + ","
                        + random.nextInt(9) / 10.0 + "," + random.nextInt(9) / 10.0);
            }
        }
        Map<String, String> inOrder = replay(String.join("\n", rows)).json();
        Collections.shuffle(rows, random);
        assertThat(Long.parseLong(inOrder.get("/ends"))).isGreaterThan(1000);
        assertThat(replay(String.join("\n", rows)).json()).containsEntry("/checksum", inOrder.get("/checksum"));
    }

    @Test
    void aBadCellCannotSpeakToTheTerminal() throws IOException {
        replay("1,1,0,0,1,1\n1,2,\"\u001b[2J\nx\",0,1,1\n").assertRefused("line 2", "'\\u001b[2J\\u000ax'");
    }

    private Run replay(String text) throws IOException {
        return Run.of("simulate", "--json", "--verify", "--replay", Files.writeString(folder.resolve("a.csv"), text));
    }
}
