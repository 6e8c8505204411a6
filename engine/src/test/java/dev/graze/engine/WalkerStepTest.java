package dev.graze.engine;

import static dev.graze.engine.WalkerStage.everyWay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.engine.WalkerStage.Hero;
import org.junit.jupiter.api.Test;

class WalkerStepTest {
    @Test
    void climbsStairsOfExactlyItsStepHeight() {
        everyWay(stage -> {
            stage.floor();
            for (int i = 0; i < 4; i++) stage.block(16 * i, 4 * i, 160 - 16 * i, 4);
            for (double speed : new double[] {0.125, 1, 4, 10}) {
                Hero hero = stage.hero(-20, 0);
                hero.walker.setStepHeight(stage.length(4));
                hero.run((int) (100 / speed), speed, -0.5);
                stage.near(hero.y(), 16);
                hero.body.remove();
            }
        });
    }

    @Test
    void climbsStepsHigherThanItsRadius() {
        everyWay(stage -> {
            stage.floor();
            stage.block(0, 0, 64, 8);
            Hero hero = stage.hero(-20, 0);
            hero.walker.setStepHeight(stage.length(8));
            hero.run(80, 0.5, -0.5).isAt(20, 8);
        });
    }

    @Test
    void stopsAtStepsJustTooHigh() {
        everyWay(stage -> {
            stage.floor();
            stage.block(0, 0, 64, 4.1);
            Hero hero = stage.hero(-20, 0);
            hero.walker.setStepHeight(stage.length(4));
            hero.walk(30, 2, -0.5)
                    .isAt(stage.isBox() ? -6 : -Math.sqrt(36 - 1.9 * 1.9), 0)
                    .feels(true, 1, false);
        });
    }

    @Test
    void stepsUnderCeilingsOnlyIfItFits() {
        everyWay(stage -> {
            stage.floor();
            stage.block(0, 0, 160, 2);
            stage.block(64, 2, 96, 2);
            stage.block(-64, stage.height() + 3, 224, 16);
            Hero hero = stage.hero(-20, 0);
            hero.walker.setStepHeight(stage.length(6));
            hero.run(30, 2, -0.5).isAt(40, 2).walk(30, 2, -0.5);
            assertThat(hero.x()).isBetween(57.9, 64.0);
            assertThat(hero.walker.onFloor()).isTrue();
        });
    }

    @Test
    void nudgesJumpsAroundCorners() {
        everyWay(stage -> {
            stage.block(0, 48, 64, 16);
            Hero hero = stage.hero(-4, 0);
            hero.walker.setCornerNudge(stage.length(2));
            for (int i = 0; i < 20; i++) {
                hero.walk(0, 4);
                stage.near(hero.deflectedDy, 4);
            }
            hero.isAt(-6, 80);
        });
    }

    @Test
    void nudgesFromWhereASlantingJumpMeetsTheCeiling() {
        everyWay(stage -> {
            if (!stage.isBox()) return;
            stage.block(0, 48, 64, 16);
            Hero hero = stage.hero(-4, 22);
            hero.walker.setCornerNudge(stage.length(2));
            // Half of the jump leads to x = -4.5, the nudge to -6, and the other half on from there.
            assertThat(hero.walk(-1, 4).hits()).isEmpty();
            hero.isAt(-6.5, 26).feels(false, 0, false);
        });
    }

    @Test
    void dropsThroughAPlatformThatSinksAheadOfIt() {
        everyWay(stage -> {
            stage.floor();
            Collider<String> plank = stage.slab("plank", -32, 38, 64, 2);
            plank.setOneWay(Side.TOP);
            Hero hero = stage.hero(0, 40).run(1, 0, -1);
            hero.walker.dropThrough();
            for (int i = 0; i < 3; i++) {
                stage.movePlatform(plank, 0, -4);
                hero.walk(0, -0.5);
            }
            hero.walk(50, 0, -1).isAt(0, 0).feels(true, 0, false);
        });
    }

    @Test
    void doesNotNudgeFurtherThanToldOrAtSeams() {
        everyWay(stage -> {
            stage.block(-64, 48, 64, 16);
            stage.block(0, 48, 64, 16);
            Hero hero = stage.hero(-5, 0);
            hero.walker.setCornerNudge(stage.length(3));
            hero.walk(20, 0, 4).isAt(-5, 48 - stage.height()).feels(false, 0, true);
        });
    }

    @Test
    void dropsThroughOnePlatformAtOnce() {
        everyWay(stage -> {
            stage.floor();
            for (int y : new int[] {8, 16}) {
                stage.slab("plank", -32, y - 2, 64, 2).setOneWay(Side.TOP);
            }
            Hero hero = stage.hero(0, 0).walk(5, 0, 4).walk(9, 0, -1).isAt(0, 16);
            for (int y : new int[] {8, 0, 0}) {
                hero.walker.dropThrough();
                hero.walk(40, 0, -0.3).isAt(0, y).feels(true, 0, false);
            }
            hero.walk(1, 0, 9).walk(9, 0, -1).isAt(0, 8);
        });
    }

    @Test
    void dropsThroughSlopesWhileRunning() {
        everyWay(stage -> {
            stage.floor();
            stage.thing("ramp", 0, 16, 128, 16, 128, 80).setOneWay(Side.TOP);
            for (int dx = -2; dx <= 2; dx++) {
                Hero hero = stage.hero(64, 90).walk(1, 0, -90).run(3, dx, -0.3);
                hero.walker.dropThrough();
                hero.walk(3, dx, -0.3).feels(false, 0, false).walk(30, 0, -3);
                stage.near(hero.y(), 0);
                hero.body.remove();
            }
        });
    }

    @Test
    void doesNotDropWhileHalfOnSolidGround() {
        everyWay(stage -> {
            stage.block(-64, -16, 64, 16);
            stage.slab("plank", 0, -4, 64, 4).setOneWay(Side.TOP);
            Hero hero = stage.hero(-1, 0).run(1, 0, -1);
            hero.walker.dropThrough();
            hero.run(20, 1, -1).isAt(19, 0);
        });
    }

    @Test
    void standsUpOnlyWhereItFits() {
        everyWay(stage -> {
            stage.floor();
            stage.block(0, 16, 64, 16);
            Hero hero = stage.hero(-20, 0).run(1, 0, -1);
            Shape tall = Shape.box(stage.length(10), stage.length(20));
            assertThat(hero.walker.tryShape(Shape.circle(stage.length(8)))).isTrue();
            hero.isAt(-20, 0).run(20, 2, -1);
            assertThat(hero.walker.tryShape(tall)).isFalse();
            hero.isAt(20, 0).run(30, 2, -1);
            assertThat(hero.walker.tryShape(tall)).isTrue();
            hero.isAt(80, 0).run(1, 0, 0);
        });
    }
}
