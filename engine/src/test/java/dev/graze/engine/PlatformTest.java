package dev.graze.engine;

import static dev.graze.engine.WalkerStage.everyWay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Side;
import dev.graze.engine.WalkerStage.Hero;
import org.junit.jupiter.api.Test;

class PlatformTest {
    @Test
    void carriesRidersWithoutDrift() {
        everyWay(stage -> {
            Collider<String> lift = stage.slab("lift", -32, -8, 64, 8);
            Hero idle = stage.hero(-16, 0);
            Hero busy = stage.hero(16, 0);
            double x = 0;
            double y = 0;
            for (int i = 0; i < 1000; i++) {
                double dx = 3 * Math.cos(i * 0.05);
                double dy = 5 * Math.sin(i * 0.13);
                stage.movePlatform(lift, dx, dy);
                x += dx;
                y += dy;
                idle.isAt(x - 16, y);
                busy.walk(1, 0, -0.3).isAt(x + 16, y).feels(true, 0, false);
            }
        });
    }

    @Test
    void endsInOnePlaceWhicheverMovesFirst() {
        everyWay(stage -> {
            Collider<String> ramp = stage.thing("ramp", -128, -64, 128, -64, 128, 64);
            for (int order = 0; order < 4; order++) {
                ramp.setOneWay(order < 2 ? null : Side.TOP);
                Hero hero = stage.hero(0, 20).walk(1, 0, -30);
                double y = hero.y();
                for (int i = 0; i < 40; i++) {
                    if (order % 2 == 0) hero.run(1, 1, -0.3);
                    stage.movePlatform(ramp, i < 20 ? 2.3 : -2.3, i % 4 < 2 ? 7.1 : -7.1);
                    if (order % 2 == 1) hero.run(1, 1, -0.3);
                }
                hero.isAt(40, y + 20).body.remove();
            }
        });
    }

    @Test
    void carriesStacks() {
        everyWay(stage -> {
            Collider<String> lift = stage.slab("lift", -32, -8, 64, 8);
            Hero top = stage.hero(0, 2 * stage.height());
            Hero bottom = stage.hero(0, 0);
            Hero middle = stage.hero(0, stage.height());
            for (int i = 0; i < 40; i++) stage.movePlatform(lift, 1.5, i < 30 ? 3 : -4);
            bottom.isAt(60, 50);
            middle.isAt(60, 50 + stage.height());
            top.isAt(60, 50 + 2 * stage.height());
        });
    }

    @Test
    void carriesOnceAcrossTwoPlatforms() {
        everyWay(stage -> {
            // A round foot would roll off the edge of the one that sinks later.
            for (double dy : stage.isBox() ? new double[] {0, 1, -1} : new double[] {0}) {
                for (double dx : dy == 0 ? new double[] {2, -2} : new double[] {0}) {
                    Collider<String> left = stage.slab("left", -32, -8, 32, 8);
                    Collider<String> right = stage.slab("right", 0, -8, 32, 8);
                    Hero hero = stage.hero(-15, 0);
                    for (int i = 1; i <= 30; i++) {
                        stage.movePlatform(left, dx, dy);
                        stage.movePlatform(right, dx, dy);
                        hero.walk(1, -0.3);
                        assertThat(Math.hypot(hero.x() - (-15 + i + i * dx), hero.y() - i * dy))
                                .as("frame %d of %s, %s", i, dx, dy)
                                .isLessThan(0.01);
                    }
                    stage.world.clear();
                }
            }
        });
    }

    @Test
    void pushesChainsAtAnySpeed() {
        everyWay(stage -> {
            stage.floor();
            Collider<String> ram = stage.slab("ram", -40, 0, 8, 40);
            Hero far = stage.hero(20, 0);
            Hero close = stage.hero(0, 0);
            stage.movePlatform(ram, 132, 0);
            for (int i = 0; i < 10; i++) stage.movePlatform(ram, 1, 0);
            close.isAt(116, 0);
            far.isAt(128, 0);
            assertThat(close.walker.crushed() || far.walker.crushed()).isFalse();
        });
    }

    @Test
    void pushesUpRamps() {
        everyWay(stage -> {
            stage.floor();
            stage.solid(0, 0, 128, 0, 128, 64);
            Collider<String> ram = stage.slab("ram", -40, 0, 8, 100);
            Hero hero = stage.hero(-20, 0);
            for (int i = 0; i < 40; i++) {
                stage.movePlatform(ram, 2, 0);
                assertThat(hero.walker.crushed()).as("crushed in frame %d", i).isFalse();
                hero.walk(0, -0.3);
            }
            stage.near(hero.x(), 54);
        });
    }

    @Test
    void crushesAgainstWallsUntilItBacksOff() {
        everyWay(stage -> {
            stage.floor();
            stage.block(16, 0, 16, 48);
            Collider<String> ram = stage.slab("ram", -40, 0, 24, 40);
            Hero hero = stage.hero(0, 0);
            stage.movePlatform(ram, 20, 0);
            assertThat(hero.isAt(10, 0).walker.crushed()).isFalse();
            stage.movePlatform(ram, 2, 0);
            assertThat(hero.walk(1, 0, -1).isAt(10, 0).walker.crushed()).isTrue();
            stage.movePlatform(ram, -2, 0);
            assertThat(hero.isAt(10, 0).walker.crushed()).isFalse();
        });
    }

    @Test
    void crushesAgainstCeilings() {
        everyWay(stage -> {
            stage.block(-32, 32, 64, 16);
            Collider<String> lift = stage.slab("lift", -32, -8, 64, 8);
            Hero hero = stage.hero(0, 0);
            for (int y = 1; y <= 35 - stage.height(); y++) {
                stage.movePlatform(lift, 0, 1);
                assertThat(hero.walker.crushed()).isEqualTo(y > 32 - stage.height());
            }
            hero.isAt(0, 32 - stage.height());
        });
    }

    @Test
    void oneWayPlatformsScoopUpButNeverCrush() {
        everyWay(stage -> {
            stage.floor();
            stage.block(-32, 48, 64, 16);
            Collider<String> lift = stage.slab("lift", -32, -10, 64, 4);
            lift.setOneWay(Side.TOP);
            Hero hero = stage.hero(0, 0);
            for (int i = 0; i < 12; i++) {
                stage.movePlatform(lift, 0, 4);
                assertThat(hero.walker.crushed()).isFalse();
            }
            hero.isAt(0, 48 - stage.height());
        });
    }

    @Test
    void wallsScrapeRidersOffWithoutCrushing() {
        everyWay(stage -> {
            stage.block(16, 0, 16, 48);
            Collider<String> lift = stage.slab("lift", -64, -8, 96, 8);
            Hero hero = stage.hero(0, 0);
            for (int i = 0; i < 20; i++) stage.movePlatform(lift, 2, 0.5);
            assertThat(hero.isAt(10, 10).walker.crushed()).isFalse();
        });
    }

    @Test
    void tellsJumpsHowFarTheFloorMoved() {
        everyWay(stage -> {
            Collider<String> lift = stage.slab("lift", -32, -8, 64, 8);
            Hero hero = stage.hero(0, 0);
            stage.movePlatform(lift, 2, 1);
            for (int walks = 0; walks < 3; walks++) {
                stage.near(hero.walker.floorDx() * stage.way.right(), stage.length(walks < 2 ? 2 : 0));
                stage.near(hero.walker.floorDy() * stage.way.up(), stage.length(walks < 2 ? 1 : 0));
                hero.walk(0, -1);
            }
        });
    }

    @Test
    void dropsThroughLiftsThatMove() {
        everyWay(stage -> {
            for (int dy = -2; dy <= 2; dy++) {
                Collider<String> lift = stage.slab("lift", -32, -4, 64, 4);
                lift.setOneWay(Side.TOP);
                Hero hero = stage.hero(0, 0).run(1, 0, -1);
                hero.walker.dropThrough();
                for (int i = 0; i < 30; i++) {
                    stage.movePlatform(lift, 0, dy);
                    hero.walk(0, hero.deflectedDy - 0.3);
                }
                stage.near(hero.y(), -0.3 * 30 * 31 / 2);
                stage.world.clear();
            }
        });
    }

    @Test
    void leavesRidersOnTheGroundThatItSinksInto() {
        everyWay(stage -> {
            stage.floor();
            Collider<String> lift = stage.slab("lift", -32, 1, 64, 4);
            Hero hero = stage.hero(0, 5);
            for (int i = 0; i < 6; i++) stage.movePlatform(lift, 0, -2);
            assertThat(hero.isAt(0, 0).walker.crushed()).isFalse();
            hero.run(1, 0, -1);
            for (int i = 0; i < 6; i++) stage.movePlatform(lift, 0, 2);
            assertThat(hero.isAt(0, 5).walker.floor()).isSameAs(lift);
        });
    }
}
