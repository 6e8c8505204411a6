package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.engine.model.SloppyBroadphase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweptContactsTest extends MoveFixture {
    private Collider<String> bullet(String name, double x, double y) {
        Collider<String> bullet = box(name, x, y, 2, 2);
        bullet.setSwept(true);
        return bullet;
    }

    @Test
    void aPointThatRunsIntoAnInnerCornerTouchesItThere() {
        Collider<String> bullet = world.add("bullet", Shape.circle(0), 4, 1);
        bullet.setSwept(true);
        Collider<String> bracket = world.addStatic("bracket", Shape.polygon(0, 0, 2, 0, 2, 3, 5, 3, 5, 5, 0, 5), 0, 0);
        bracket.setSensor(true);
        bullet.setPosition(1, 4);
        world.step();

        for (Collider<String> each : List.of(bullet, bracket)) {
            assertThat(each.contacts().get(0).pointX()).isCloseTo(2, within(1e-9));
            assertThat(each.contacts().get(0).pointY()).isCloseTo(3, within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void passingAWallBeginsOnceAndEndsOnce(boolean customBroadphase) {
        if (customBroadphase) {
            use(Graze.builder().broadphase(SloppyBroadphase::new).build());
        }
        wall("wall", 502, -10, 1, 20);
        Collider<String> bullet = bullet("bullet", 0, 0);
        world.step();
        bullet.setPosition(1000, 0);
        assertThat(heard.step()).containsExactly("begin bullet wall");
        assertThat(List.of(heard.last().time(), heard.last().normalX())).containsExactly(0.5, -1.0);
        assertThat(heard.step()).containsExactly("end bullet wall");
        assertThat(heard.step()).isEmpty();
    }

    @Test
    void endingInsideHasTheNormalOfTheImpactAndThenStays() {
        wall("wall", 50, -10, 20, 20);
        Collider<String> bullet = bullet("bullet", 0, 0);
        bullet.setPosition(67, 0);
        assertThat(heard.step()).containsExactly("begin bullet wall");
        assertThat(heard.last().side()).isEqualTo(Side.LEFT);
        assertThat(heard.step()).containsExactly("stay bullet wall");
        bullet.setPosition(0, 0);
        assertThat(heard.step()).containsExactly("end bullet wall");
    }

    @Test
    void beginsComeLastAndByTimeWhateverIsPassed() {
        Collider<String> bullet = bullet("bullet", -900, 4);
        box("resting", 300, 0);
        tiles("##");
        wall("sensor", -300, 0, 5, 10).setSensor(true);
        for (int i = 0; i < 200; i++) world.step();
        box("a", 0, 100);
        box("b", 5, 100);
        bullet.setPosition(900, 4);
        assertThat(heard.step())
                .containsExactly("begin a b", "begin bullet sensor", "begin bullet tiles", "begin bullet resting");
    }

    @Test
    void aBulletRemovedAtItsFirstBeginHitsOnlyTheNearest() {
        Collider<String> bullet = bullet("bullet", 0, 0);
        box("far", 200, 0);
        box("near", 100, 0);
        world.addListener(ContactListener.onBegin(contact -> bullet.remove()));
        bullet.setPosition(900, 0);
        world.step();
        assertThat(heard.step()).containsExactly("begin bullet near", "end bullet near");
    }

    @ParameterizedTest
    @CsvSource({"-100,1", "-20,0"})
    void twoThatCrossMeetOnlyIfTheyAreThereTogether(double startY, int begins) {
        bullet("a", -100, 0).setPosition(100, 0);
        bullet("b", 0, startY).setPosition(0, startY + 200);
        assertThat(heard.step()).hasSize(begins);
    }

    @Test
    void teleportingEnablingAndMovingStartTheWayAfresh() {
        wall("wall", 500, -10, 1, 20);
        Collider<String> bullet = bullet("bullet", 0, 0);
        world.step();
        bullet.teleport(900, 0);
        assertThat(heard.step()).isEmpty();
        bullet.setEnabled(false);
        bullet.setPosition(0, 0);
        bullet.setEnabled(true);
        assertThat(heard.step()).isEmpty();
        world.move(bullet, 900, 0, (a, b) -> Response.IGNORE);
        assertThat(heard.step()).isEmpty();
        world.setPositions(new int[] {bullet.id()}, new float[] {0}, new float[] {0}, 1);
        assertThat(heard.step()).containsExactly("begin bullet wall");
    }

    @Test
    void theFirstTileOnTheWayIsTheOneReported() {
        tiles("#....#.#.");
        Collider<String> bullet = bullet("bullet", 17, 4);
        bullet.setPosition(130, 4);
        assertThat(heard.step()).containsExactly("begin bullet tiles");
        assertThat(heard.last().tileColumn()).isEqualTo(5);
    }
}
