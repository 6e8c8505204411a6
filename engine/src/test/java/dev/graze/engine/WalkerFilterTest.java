package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.Walker;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WalkerFilterTest extends WalkerFixture {

    private final Walker<String> ghost = walker("ghost", 0, 0);

    WalkerFilterTest() {
        ghost.setFilter(
                (mover, other) -> other.data().equals("gate") ? Response.IGNORE : Response.byDefault(mover, other));
    }

    @Test
    void theDefaultSlidesOnSolidsAndCrossesTheRest() {
        Collider<String> water = wall("water", 0, 0, 1, 1);
        water.setSensor(true);
        Collider<String> friend = box("friend", 0, 0);
        friend.setLayers(2);
        ghost.collider().setSolidMask(1);

        assertThat(Stream.of(wall("rock", 0, 0, 1, 1), water, friend)
                        .map(each -> Response.byDefault(ghost.collider(), each)))
                .containsExactly(Response.SLIDE, Response.CROSS, Response.CROSS);
    }

    @Test
    void itServesWalksUnlessTheyBringTheirOwn() {
        wall("gate", 12, 0, 4, 10);
        wall("rock", 30, 0, 4, 10);

        assertMove(ghost.walk(4, 0, Response::byDefault), 2, 0, "gate LEFT 0.5");
        assertMove(ghost.walk(36, 0), 20, 0, "rock LEFT 0.5");
        ghost.setFilter(null);
        assertMove(ghost.walk(-8, 0), 16, 0, "gate RIGHT 0.5");
    }

    @Test
    void itServesFitsAndTryShape() {
        wall("gate", 0, -10, 10, 10);

        assertThat(ghost.fits(Shape.box(10, 10), 0, -5)).isTrue();
        assertThat(ghost.tryShape(Shape.box(10, 15))).isTrue();
        ghost.setFilter(null);
        assertThat(ghost.fits(Shape.box(10, 10), 0, -5)).isFalse();
    }

    @Test
    void aPlatformPushesItThroughWhatItIgnoresAndPassesItIfItIsIgnored() {
        Collider<String> ram = box("ram", -10, 0);
        Collider<String> gate = box("gate", 10, 0);

        world.movePlatform(ram, 6, 0);
        assertAt(ghost, 6, 0);
        world.movePlatform(gate, 0, -3);
        assertAt(ghost, 6, 0);
        assertThat(ghost.crushed()).isFalse();
    }

    @Test
    void aSnapshotHasTheFilter() {
        MoveFilter<String> own = ghost.filter();
        Snapshot before = world.snapshot();
        ghost.setFilter(null);

        world.restore(before);

        assertThat(ghost.filter()).isSameAs(own);
    }
}
