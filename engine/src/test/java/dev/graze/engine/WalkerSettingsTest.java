package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class WalkerSettingsTest {
    private final World<String> world = Graze.world();

    @Test
    void theMaximumSlopeDecidesWhichRampIsAFloor() {
        world.addStatic("floor", Shape.box(200, 10), -100, 0);
        world.addStatic("ramp that rises 2 in 1", Shape.triangle(0, 0, 20, 0, 20, -40), 0, 0);
        Walker<String> walker = world.newWalker(world.add("hero", Shape.box(4, 8), -4, -8));

        walker.setMaxSlope(Math.toRadians(63));
        assertThat(walker.walk(3, 1).x()).isEqualTo(-4);
        assertThat(walker.wallDirection()).isEqualTo(1);

        walker.setMaxSlope(Math.atan(2));
        Move<String> move = walker.walk(3, 1);
        assertThat(move.x()).isCloseTo(-1, within(1e-9));
        assertThat(move.y()).isCloseTo(-14, within(1e-9));
        assertThat(walker.onFloor()).isTrue();
    }

    @Test
    void theSnapDistanceCanGoBackToItsDefault() {
        world.addStatic("hill", Shape.triangle(0, 0, 100, 100, 0, 100), 0, 0);
        Walker<String> walker = world.newWalker(world.add("hero", Shape.box(4, 8), 10, 0));
        walker.setSnapDistance(0);
        walker.walk(0, 5);
        assertThat(walker.walk(5, 0).y()).isCloseTo(2, within(1e-9));

        walker.resetSnapDistance();
        assertThat(walker.snapDistance()).isNaN();
        walker.walk(0, 10);
        assertThat(walker.walk(5, 0).y()).isCloseTo(12, within(1e-9));
    }

    @Test
    void aShapeFitsWhereItOverlapsNothingSolid() {
        world.addStatic("floor", Shape.box(100, 10), 0, 20);
        world.addStatic("ceiling", Shape.box(50, 10), 0, -10);
        world.addStatic("coin", Shape.box(4, 4), 10, 5).setSensor(true);
        world.addStatic("ledge", Shape.box(20, 2), 0, 10).setOneWay(Side.TOP);
        Walker<String> walker = world.newWalker(world.add("hero", Shape.box(8, 8), 10, 12));

        assertThat(walker.fits(Shape.box(8, 20), 10, 0)).isTrue();
        assertThat(walker.fits(Shape.box(8, 21), 10, -1)).isFalse();
        assertThat(walker.fits(Shape.box(8, 21), 50, -1)).isTrue();
        assertThat(walker.collider().y()).isEqualTo(12);
    }

    @Test
    void aConcaveWalkerCrossesSeamsOnBothFeet() {
        for (int i = 0; i < 20; i++) world.addStatic("slab", Shape.box(3, 3), 3 * i, 10);
        Shape arch = Shape.polygon(0, 0, 9, 0, 9, 10, 6, 10, 6, 4, 3, 4, 3, 10, 0, 10);
        Walker<String> walker = world.newWalker(world.add("hero", arch, 0, 0));
        for (int frame = 1; frame <= 30; frame++) {
            Move<String> move = walker.walk(1.5, 2);
            assertThat(new double[] {move.x(), move.y()}).containsExactly(1.5 * frame, 0);
            assertThat(walker.onFloor()).isTrue();
        }
    }

    @Test
    void eachSettingIsReadBackAndIsPartOfTheChecksum() {
        Walker<String> hero = world.newWalker(world.add("hero", Shape.box(10, 10), 0, 0));
        Set<Long> checksums = new HashSet<>(Set.of(world.checksum()));
        for (Consumer<Walker<String>> change : changes()) {
            change.accept(hero);
            assertThat(checksums.add(world.checksum())).isTrue();
        }
        assertThat(List.of(
                        hero.stepHeight(),
                        hero.cornerNudge(),
                        hero.ledgeNudge(),
                        hero.snapDistance(),
                        hero.maxSlope(),
                        hero.upX()))
                .containsExactly(1.0, 2.0, 3.0, 4.0, 0.5, 1.0);
        assertThat(List.of(hero.carriesRiders(), hero.isPushable(), hero.isTopDown()))
                .containsOnly(true);
    }

    @Test
    void aRemovedWalkerRefusesEveryChange() {
        Walker<String> hero = world.newWalker(world.add("hero", Shape.box(10, 10), 0, 0));
        hero.collider().remove();
        List<Consumer<Walker<String>>> calls = new ArrayList<>(changes());
        calls.addAll(List.of(
                Walker::resetSnapDistance,
                each -> each.setFilter(null),
                each -> each.tryRotation(1),
                each -> each.tryShape(Shape.circle(1)),
                each -> each.fits(Shape.circle(1), 0, 0),
                each -> each.walk(1, 1, (a, b) -> Response.STOP)));
        for (Consumer<Walker<String>> call : calls) {
            assertThatThrownBy(() -> call.accept(hero)).isInstanceOf(IllegalStateException.class);
        }
    }

    private static List<Consumer<Walker<String>>> changes() {
        return List.of(
                Walker::dropThrough,
                each -> each.setStepHeight(1),
                each -> each.setCornerNudge(2),
                each -> each.setLedgeNudge(3),
                each -> each.setSnapDistance(4),
                each -> each.setMaxSlope(0.5),
                each -> each.setUpDirection(1, 0),
                each -> each.setCarriesRiders(true),
                each -> each.setPushable(true),
                each -> each.setTopDown(true));
    }
}
