package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The calls and the refusals of saved worlds. The model test holds copies against the worlds that they were. */
class SavedWorldTest {
    private final World<Integer> world = Graze.world();

    @Test
    void readingStopsAtTheWorldsEndAndNeitherStreamIsClosed() throws IOException {
        world.add(5, Shape.circle(1), 2, 3);
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void close() {
                throw new AssertionError("closed");
            }
        };
        world.write(out, DataOutput::writeInt);
        out.write(42);
        InputStream trickle = new ByteArrayInputStream(out.toByteArray()) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                return super.read(bytes, from, Math.min(3, length));
            }
        };
        assertThat(Graze.builder().yAxis(YAxis.UP).read(trickle, DataInput::readInt))
                .matches(copy -> copy.yAxis() == YAxis.DOWN && copy.collider(0).data() == 5);
        assertThat(trickle.read()).isEqualTo(42);
    }

    @Test
    void aReaderMayReadLessThanItsDatumButNotMore() throws IOException {
        world.add(0x01020304, Shape.circle(1), 0, 0);
        world.add(0x05060708, Shape.circle(1), 0, 0);
        byte[] file = Saves.write(world);
        assertThat(Graze.builder()
                        .read(new ByteArrayInputStream(file), DataInput::readByte)
                        .colliders())
                .extracting(Collider::data)
                .containsExactly((byte) 1, (byte) 5);
        assertThatIOException()
                .isThrownBy(() -> Graze.builder().read(new ByteArrayInputStream(file), DataInput::readLong))
                .withMessageContaining("past the 4 bytes");
    }

    @Test
    void aWriterThatFailsOrChangesTheWorldWritesNothing() {
        world.add(null, Shape.circle(1), 0, 0);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> world.write(out, DataOutput::writeInt))
                .isInstanceOf(NullPointerException.class)
                .hasMessageContaining("collider 0, which is null");
        assertThatThrownBy(() -> world.write(out, (bytes, data) -> world.clear()))
                .isInstanceOf(IllegalStateException.class);
        assertThat(out.size()).isZero();
        world.collider(0).remove();
    }

    @Test
    void writingInsideAMovesFilterIsRefused() {
        world.addStatic(0, Shape.box(1, 1), 2, 0);
        Collider<Integer> mover = world.add(1, Shape.box(1, 1), 0, 0);
        assertThatThrownBy(() -> world.move(
                        mover, 5, 0, (a, b) -> Saves.write(world).length > 0 ? Response.STOP : Response.SLIDE))
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aShapeIsStoredOnceAndALayerMayHaveVeryManyKinds() {
        Shape rock = Shape.ellipse(3, 2);
        TileLayer<Integer> layer = world.addTiles(0, 300, 300, 8, 8, 0, 0);
        for (int cell = 0; cell < 70_000; cell++) {
            layer.setKind(cell % 300, cell / 300, TileLayer.Kind.of(rock).withTag(cell));
        }
        byte[] file = Saves.write(world);
        assertThat(file.length).isLessThan(70_000 * 9 + 90_000 * 3 + 2000);
        assertThat(((TileLayer<Integer>) Saves.read(Graze.builder(), file).collider(0)).kind(99, 233))
                .isEqualTo(TileLayer.Kind.of(rock).withTag(69_999));
    }

    @Test
    void everyCutAndEveryFlippedByteIsRefusedBeforeAnyDataIsRead() throws IOException {
        byte[] file = Saves.version1();
        for (int at = 0; at < file.length; at++) {
            assertRefused(Arrays.copyOf(file, at), "cut short");
            byte[] flipped = file.clone();
            flipped[at] ^= (byte) (1 << at % 8);
            assertRefused(flipped, "damaged");
        }
    }

    @Test
    void aNewerFormatIsNamedAndAClaimedSizeTakesNoMemory() {
        assertRefused(Saves.sealed(2, 0, new byte[0]), "newer Graze: it has format version 2");
        assertRefused(Saves.sealed(1, Integer.MAX_VALUE - 8, new byte[9]), "cut short, after 37 bytes");
        assertRefused(Saves.sealed(1, 6, new byte[] {0, 0, 127, -1, -1, -1}), "claims more than it holds");
    }

    @Test
    void aChangedBodyWithRightCrcsIsRefusedOrIsASoundWorld() throws IOException {
        byte[] body = Arrays.copyOfRange(Saves.version1(), Saves.HEADER, Saves.version1().length);
        Random random = new Random(1);
        int opened = 0;
        for (int at = 0; at < body.length; at++) {
            byte[] changed = body.clone();
            changed[at] ^= (byte) (1 + random.nextInt(255));
            if (WorldFuzzer.opens(changed)) opened++;
        }
        assertThat(opened).isBetween(body.length / 10, body.length * 9 / 10);
    }

    @Test
    void aRestoreKeepsOrUndoesAnAdoption() {
        world.add(0, Shape.circle(1), 0, 0);
        world.add(1, Shape.circle(1), 0, 0);
        world.step();
        Snapshot before = world.snapshot();
        List<Integer> begins = new ArrayList<>();
        world.addListener(ContactListener.onBegin(contact -> begins.add(contact.dataA())))
                .adoptOpenContacts();
        Snapshot after = world.snapshot();
        world.step();
        world.restore(after);
        world.step();
        assertThat(begins).isEmpty();
        world.restore(before);
        world.step();
        assertThat(begins).containsExactly(0);
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatIOException()
                .isThrownBy(() -> Graze.builder().read(new ByteArrayInputStream(file), in -> {
                    throw new AssertionError("data was read");
                }))
                .withMessageContaining(cause);
    }
}
