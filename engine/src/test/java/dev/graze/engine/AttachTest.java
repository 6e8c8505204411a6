package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Snapshot;
import dev.graze.api.Walker;
import java.util.List;
import org.junit.jupiter.api.Test;

class AttachTest extends WalkerFixture {

    private final Collider<String> hero = box("hero", 100, 50);
    private final Collider<String> sword = box("sword", 0, 0, 12, 2);
    private final Query<String> query = world.newQuery();

    AttachTest() {
        sword.attachTo(hero, 8, 3);
    }

    @Test
    void aChildFollowsEveryKindOfMoveAtOnce() {
        assertAt(sword, 108, 53);
        hero.setPosition(0, 0);
        world.move(hero, 1, 0);
        world.newWalker(hero).walk(2, 0);
        world.movePlatform(hero, 0, 4);
        assertAt(sword, 11, 7);

        world.setPositions(new int[] {hero.id()}, new double[] {-30}, new double[] {0}, 1);

        assertThat(query.point(-11, 4)).containsExactly(sword);
        assertThat(hero.children()).containsExactly(sword);
        assertThat(sword.parent()).isSameAs(hero);
    }

    @Test
    void rotationsAddAndTheOffsetTurns() {
        sword.setRotation(Math.PI / 2);
        hero.setRotation(Math.PI / 2);

        assertAt(sword, 97, 58);
        assertBounds(85, 56, 97, 58);
        assertThat(List.of(sword.rotation(), sword.offsetX(), sword.offsetY())).containsExactly(Math.PI / 2, 8.0, 3.0);
    }

    @Test
    void mirroringIsAboutTheMiddleOfTheParentAndLeavesWhatWasSet() {
        sword.setOneWay(Side.LEFT);

        hero.setChildrenMirroredX(true);
        assertBounds(90, 53, 102, 55);
        hero.setChildrenMirroredY(true);
        assertBounds(90, 55, 102, 57);
        hero.setShape(Shape.box(20, 10));
        assertBounds(100, 55, 112, 57);

        assertThat(sword.shape()).isEqualTo(Shape.box(12, 2));
        assertThat(sword.oneWay()).isEqualTo(Side.LEFT);
    }

    @Test
    void aDetachedChildStaysWhereAndHowItIs() {
        sword.setRotation(Math.PI / 2);
        hero.setChildrenMirroredX(true);
        assertBounds(102, 53, 104, 65);

        sword.detach();
        hero.setPosition(0, 0);

        assertBounds(102, 53, 104, 65);
        assertThat(sword.parent()).isNull();
        assertThat(hero.children()).isEmpty();
    }

    @Test
    void aFamilyNeverMeetsUntilOneLeaves() {
        box("shield", 0, 0).attachTo(hero, 5, 0);
        world.step();
        assertThat(world.contacts()).isEmpty();
        assertThat(query.ignore(hero).box(90, 40, 40, 40)).isEmpty();

        sword.detach();
        world.step();

        assertThat(sword.contacts()).hasSize(2);
    }

    @Test
    void onlyTheParentIsSweptInItsMoves() {
        wall("wall", 125, 0, 10, 100);

        assertMove(world.move(hero, 30, 0), 115, 50, "wall LEFT 0.5");
    }

    @Test
    void aSolidChildOfAPlatformCarriesAndASensorDoesNot() {
        Walker<String> rider = walker("rider", 112, 43);
        rider.walk(0, 1);

        world.movePlatform(hero, 3, -2);
        assertAt(rider, 115, 41);
        assertThat(rider.floor()).isSameAs(sword);

        sword.setSensor(true);
        world.movePlatform(hero, 0, -2);
        assertAt(rider, 115, 41);
    }

    @Test
    void aSweptChildHearsWhatItPassesUnlessItsParentTeleports() {
        sword.setSwept(true);
        wall("rope", 150, 54, 1, 1);
        wall("other rope", 250, 54, 1, 1);
        hero.setMask(0);
        world.step();

        hero.setPosition(200, 50);
        world.step();
        assertThat(sword.contacts()).map(contact -> contact.b().data()).containsExactly("rope");

        hero.teleport(300, 50);
        world.step();
        assertThat(sword.contacts()).isEmpty();
    }

    @Test
    void childrenShareTheirParentsAbsence() {
        hero.setEnabled(false);
        assertThat(query.point(115, 54)).isEmpty();
        assertThat(sword.isEnabled()).isTrue();
        hero.setEnabled(true);
        Snapshot before = world.snapshot();

        hero.remove();
        assertThat(world.size()).isZero();

        world.restore(before);
        assertThat(query.point(115, 54)).containsExactly(sword);
        assertThat(hero.children()).containsExactly(sword);
    }

    @Test
    void whatCannotBeAChildAndWhatAChildCannotDoIsRefused() {
        Collider<String> other = box("other", 0, 0);
        Collider<String> walker = walker("walker", 0, 20).collider();
        List<Collider<String>> unfit = List.of(hero, walker, tiles("#"), wall("static", 0, 0, 1, 1), other);
        long before = world.checksum();

        for (Collider<String> each : unfit) {
            assertThatIllegalArgumentException().isThrownBy(() -> each.attachTo(other, 0, 0));
        }
        assertThatIllegalArgumentException().isThrownBy(() -> other.attachTo(sword, 0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sword.attachTo(hero, Double.NaN, 0))
                .withMessageContaining("offsetX");
        assertThatIllegalArgumentException().isThrownBy(() -> world.newWalker(sword));
        assertThatIllegalStateException().isThrownBy(() -> sword.setPosition(0, 0));
        assertThatIllegalStateException().isThrownBy(() -> world.move(sword, 1, 0));
        assertThatIllegalStateException().isThrownBy(() -> world.movePlatform(sword, 1, 0));
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        world.setPositions(new int[] {other.id(), sword.id()}, new double[] {7, 7}, new double[2], 2));
        assertThat(world.checksum()).isEqualTo(before);
    }

    private void assertBounds(double minX, double minY, double maxX, double maxY) {
        assertNear(sword.minX(), sword.minY(), minX, minY);
        assertNear(sword.maxX(), sword.maxY(), maxX, maxY);
    }
}
