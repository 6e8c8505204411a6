package dev.graze.engine;

import static dev.graze.engine.WalkerStage.everyWay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.engine.WalkerStage.Hero;
import org.junit.jupiter.api.Test;

class WalkerSlopeTest {
    @Test
    void feelsFloorWallAndCeiling() {
        everyWay(stage -> {
            stage.floor();
            stage.block(32, 0, 16, 64);
            stage.block(-32, 64, 80, 16);
            Hero hero = stage.hero(0, 10);
            hero.walk(1, 1, -4).isAt(1, 6).feels(false, 0, false);
            stage.near(hero.deflectedDy, -4);
            hero.walk(1, 1, -9).isAt(2, 0).feels(true, 0, false);
            hero.walk(1, 40, -1).isAt(26, 0).feels(true, 1, false);
            stage.near(hero.deflectedDx, 0);
            hero.walk(1, 2, 3).isAt(26, 3).feels(false, 1, false);
            stage.near(hero.deflectedDy, 3);
            hero.walk(1, -2, 90).isAt(24, 64 - stage.height()).feels(false, 0, true);
            stage.near(hero.deflectedDx, -2);
            stage.near(hero.deflectedDy, 0);
        });
    }

    @Test
    void keepsSpeedAndFloorOverHills() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 0, 32, 0, 32, 32);
            stage.block(32, 0, 32, 32);
            stage.solid(64, 0, 128, 0, 64, 32);
            stage.solid(128, 0, 192, 0, 160, 32);
            Hero hero = stage.hero(-20, 0);
            for (double gravity : new double[] {0, -0.25, -5}) {
                for (double speed : new double[] {0.7, 2, 7, 28}) {
                    int frames = (int) Math.round(224 / speed);
                    hero.run(frames, speed, gravity).run(frames, -speed, gravity);
                    stage.near(hero.y(), 0);
                }
            }
        });
    }

    @Test
    void standsStillOnSlopes() {
        everyWay(stage -> {
            stage.solid(0, 0, 96, 0, 96, 48);
            Hero hero = stage.hero(40, 50).walk(1, 0, -50);
            double y = stage.isBox() ? 23 : 14 + 3 * Math.sqrt(5);
            hero.run(200, 0, -3).isAt(40, y);
            stage.near(hero.walker.floorNormalX() * stage.way.right(), -1 / Math.sqrt(5));
            stage.near(hero.walker.floorNormalY() * stage.way.up(), 2 / Math.sqrt(5));
        });
    }

    @Test
    void cannotWalkUpSteepSlopes() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 0, 32, 0, 32, 64);
            Hero hero = stage.hero(-20, 0);
            double x = stage.isBox() ? -6 : 3 - 3 * Math.sqrt(5);
            hero.walk(30, 3, -0.5).isAt(x, 0).feels(true, 1, false);
            hero.walk(30, 3, 0).isAt(x, 0).feels(true, 1, false);
            hero.walker.setStepHeight(stage.length(5));
            hero.walk(30, 3, -0.5).isAt(x, 0).feels(true, 1, false);
            hero.walk(30, 0.2, -0.5).isAt(x, 0).feels(true, 1, false);
            hero.walk(1, 9, 1);
            stage.near(hero.y(), 1);
        });
    }

    @Test
    void slidesDownSteepSlopesThatItRunsInto() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 0, 32, 0, 32, 64);
            Hero hero = stage.hero(5, 40);
            for (int i = 0; i < 100; i++) {
                double y = hero.y();
                hero.walk(4, -1);
                assertThat(hero.y()).isLessThan(y + 0.001);
                assertThat(hero.walker.onFloor()).isEqualTo(hero.y() < 0.001);
            }
            stage.near(hero.y(), 0);
        });
    }

    @Test
    void isOnTheFloorWhenWedgedAndCanJumpOut() {
        everyWay(stage -> {
            stage.solid(0, 0, 32, 0, 32, 64);
            stage.solid(0, 0, -32, 0, -32, 64);
            Hero hero = stage.hero(3, 50).walk(60, 0, -2);
            double y = stage.isBox() ? 12 : 6 * Math.sqrt(5) - 6;
            hero.isAt(0, y);
            for (int i = 0; i < 18; i++) {
                assertThat(hero.walk(1, i % 3 - 1, -(i % 2)).isAt(0, y).walker.onFloor())
                        .as("frame %d", i)
                        .isTrue();
            }
            hero.walk(1, 0, 4).isAt(0, y + 4).feels(false, 0, false);
        });
    }

    @Test
    void snapsDownAsFarAsItIsTold() {
        everyWay(stage -> {
            stage.floor();
            stage.block(-64, 0, 64, 4);
            stage.block(64, 0, 64, 4);
            Hero snapped = stage.hero(-8, 4);
            snapped.walker.setSnapDistance(stage.length(4));
            snapped.walk(1, 16, 0).isAt(8, 0).feels(true, 0, false);
            Hero flying = stage.hero(120, 4);
            flying.walker.setSnapDistance(stage.length(3.9));
            flying.walk(1, 16, 0).isAt(136, 4).feels(false, 0, false);
        });
    }

    @Test
    void neverSnapsJumps() {
        everyWay(stage -> {
            stage.floor();
            Hero hero = stage.hero(0, 0).run(2, 3, -1);
            hero.walker.setSnapDistance(stage.length(8));
            hero.walk(1, 3, 0.5).isAt(9, 0.5).feels(false, 0, false);
            hero.walk(1, 3, -0.1).isAt(12, 0.4).feels(false, 0, false);
        });
    }

    @Test
    void fallsOffLedges() {
        everyWay(stage -> {
            stage.block(-64, -16, 64, 16);
            Hero hero = stage.hero(-20, 0).run(10, 2, -0.25).walk(5, 2, -0.25).feels(false, 0, false);
            stage.near(hero.deflectedDy, -0.25);
            assertThat(hero.x()).isGreaterThan(9.99);
            assertThat(hero.y()).isBetween(-4.0, 0.0);
        });
    }

    @Test
    void stopsWhereRampMeetsWall() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 0, 32, 0, 32, 32);
            stage.block(32, 0, 16, 96);
            Hero hero = stage.hero(-20, 0).walk(30, 3, -1);
            for (int i = 0; i < 9; i++) {
                hero.walk(1, 5, -(i % 2))
                        .isAt(26, stage.isBox() ? 32 : 20 + 6 * Math.sqrt(2))
                        .feels(true, 1, false);
            }
        });
    }

    @Test
    void stopsUnderLowSlopedCeilings() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 32, 64, 0, 64, 32);
            Hero hero = stage.hero(-20, 0).walk(40, 3, -1);
            double x = stage.isBox() ? 10 : 76 - 2 * stage.height() - 6 * Math.sqrt(5);
            for (int i = 0; i < 9; i++) {
                assertThat(hero.walk(1, 3, -(i % 2)).isAt(x, 0).walker.onFloor())
                        .isTrue();
                stage.near(hero.deflectedDx, 0);
            }
            hero.run(5, -3, -1);
        });
    }

    @Test
    void listsEachCoinOnce() {
        everyWay(stage -> {
            stage.floor();
            stage.block(16, 0, 64, 4);
            Collider<String> coin = stage.slab("coin", 4, 2, 16, 8);
            coin.setSensor(true);
            Hero hero = stage.hero(-10, 0);
            hero.walker.setStepHeight(stage.length(4));
            assertThat(hero.walk(50, -1).hits())
                    .filteredOn(hit -> hit.other() == coin)
                    .hasSize(1);
            hero.isAt(40, 4);
        });
    }

    @Test
    void gainsNoHeightFromSteepSlopesByJumping() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 0, 96, 0, 96, 128);
            Hero hero = stage.hero(-20, 0);
            for (int i = 0; i < 200; i++) {
                hero.walk(4, hero.walker.onFloor() ? 4 : hero.deflectedDy - 0.5);
                assertThat(hero.y()).isLessThan(18.01);
            }
        });
    }
}
