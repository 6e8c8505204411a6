package dev.graze.engine;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;

/** Notes events as "begin a b", with the data of the two colliders, and keeps a copy of the last contact. */
final class Recorder implements ContactListener<String> {
    private final World<String> world;
    private final List<String> events = new ArrayList<>();
    private Contact<String> last;

    private Recorder(World<String> world) {
        this.world = world;
    }

    static Recorder on(World<String> world) {
        Recorder recorder = new Recorder(world);
        world.addListener(recorder);
        return recorder;
    }

    static Recorder on(World<String> world, long layersA, long layersB) {
        Recorder recorder = new Recorder(world);
        world.addListener(layersA, layersB, recorder);
        return recorder;
    }

    /** Steps the world, and returns the events that are new. */
    List<String> step() {
        world.step();
        return take();
    }

    List<String> take() {
        List<String> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    Contact<String> last() {
        return last;
    }

    @Override
    public void begin(Contact<String> contact) {
        note("begin", contact);
    }

    @Override
    public void stay(Contact<String> contact) {
        note("stay", contact);
    }

    @Override
    public void end(Contact<String> contact) {
        note("end", contact);
    }

    private void note(String kind, Contact<String> contact) {
        events.add(kind + " " + contact.a().data() + " " + contact.b().data());
        last = contact.copy();
    }
}
