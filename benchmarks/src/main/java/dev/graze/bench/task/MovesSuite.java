package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Swept moves, walkers and a horde, with Graze's own step on {@code swarm} as the measure of the machine. */
public final class MovesSuite implements Suite {
    @Override
    public String name() {
        return "moves";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Task[] tasks = {Task.FLOOR_MOVE, Task.SWARM, Task.HORDE, Task.WALKERS, Task.BLOCKING_FEW, Task.BLOCKING_MANY};
        Turns turns = new Turns(3, 3, progress);
        turns.measure(1, tasks);
        return turns.alone(tasks) + "\n"
                + turns.ratioLine("Moves on the floor in the time of a step of `swarm`", Task.SWARM, Task.FLOOR_MOVE)
                + turns.ratioLine("A frame of `horde`, in steps of `swarm`", Task.HORDE, Task.SWARM)
                + turns.ratioLine("A frame of `walkers`, in steps of `swarm`", Task.WALKERS, Task.SWARM)
                + turns.ratioLine("Time per move among 100,000 over 10,000", Task.BLOCKING_MANY, Task.BLOCKING_FEW);
    }
}
