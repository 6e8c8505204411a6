package dev.graze.examples.simulate;

import java.io.Console;
import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on standard error, which wipes itself when it is closed. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 72;
    private static final int UPDATE_MILLIS = 200;

    private final PrintWriter err;
    private final ProgressBar bar;
    private boolean closed;

    Progress(int steps, PrintWriter err) {
        this.err = err;
        bar = new ProgressBarBuilder()
                .setTaskName("Steps")
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(UPDATE_MILLIS)
                .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                .build();
    }

    /** Returns whether to show a bar. The graze script knows if standard error is a terminal, and sets a property. */
    static boolean isWanted() {
        String told = System.getProperty("graze.progress");
        return told == null ? hasTerminal() : Boolean.parseBoolean(told);
    }

    void reach(int step) {
        bar.stepTo(step);
    }

    @Override
    public void close() {
        bar.close();
        synchronized (this) {
            show(" ".repeat(WIDTH) + "\r");
            closed = true;
        }
    }

    private synchronized void show(String line) {
        if (closed) return;
        err.print("\r" + line);
        err.flush();
    }

    @SuppressWarnings("SystemConsoleNull") // Before Java 22, null is the only sign.
    private static boolean hasTerminal() {
        Console console = System.console();
        if (console == null) return false;
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
