package dev.graze.examples.demo;

import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code graze two-boxes}: opens the demo, and prints a line for each key press. */
@Command(name = "two-boxes", description = "Move two boxes with WASD and the arrow keys, and watch the box tests.")
public final class TwoBoxesCommand implements Callable<Integer> {
    static final String TITLE = "Graze: two boxes";

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException, InvocationTargetException {
        PrintWriter out = spec.commandLine().getOut();
        Windows.show(TITLE, () -> new TwoBoxesPanel(state -> out.println(state.verdict() + "; " + state.boxes())));
        return 0;
    }
}
