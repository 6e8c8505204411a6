package dev.graze.portable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.DADD;
import static org.objectweb.asm.Opcodes.DDIV;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.DSUB;
import static org.objectweb.asm.Opcodes.FADD;
import static org.objectweb.asm.Opcodes.FDIV;
import static org.objectweb.asm.Opcodes.FMUL;
import static org.objectweb.asm.Opcodes.FSUB;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.grid.UniformGrid;
import dev.graze.narrow.Narrowphase;
import dev.graze.portable.Expressions.Site;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;

/**
 * TeaVM writes {@code a + (b + c)}, {@code a + (b - c)}, {@code a * (b * c)} and {@code a * (b / c)} without the
 * brackets, which changes the last bit. The engine must have none of those, even once methods are inlined. The
 * search misses a variable that is read twice only in one repeated expression, which TeaVM works out once.
 */
class RegroupingTest {
    /** For each operation, the right operands that lose their brackets. */
    private static final Map<Integer, Set<Integer>> REGROUPED = Map.of(
            DADD, Set.of(DADD, DSUB), FADD, Set.of(FADD, FSUB), DMUL, Set.of(DMUL, DDIV), FMUL, Set.of(FMUL, FDIV));

    private final Expressions expressions = new Expressions();

    @Test
    void theEngineHasNoExpressionThatTeaVmRegroups() throws Exception {
        for (Class<?> member : List.of(World.class, UniformGrid.class, Narrowphase.class, Graze.class)) {
            Path module = Path.of(
                    member.getProtectionDomain().getCodeSource().getLocation().toURI());
            try (FileSystem jar = Files.isDirectory(module) ? null : FileSystems.newFileSystem(module);
                    Stream<Path> files = Files.walk(jar == null ? module : jar.getPath("/"))) {
                for (Path file : files.toList()) {
                    if (file.toString().endsWith(".class")) add(new ClassReader(Files.readAllBytes(file)));
                }
            }
        }
        assertThat(expressions.sites()).anyMatch(site -> site.owner().endsWith("/Solver"));
        assertThat(regrouped()).as("swap the operands, or use Portable.sum").isEmpty();
    }

    @Test
    void theSearchFollowsVariablesResultsAndArguments() throws Exception {
        add(new ClassReader(Samples.class.getName()));
        assertThat(regrouped())
                .extracting(site -> site.method().name)
                .containsExactlyInAnyOrder("brackets", "variable", "result", "parameter");
    }

    private void add(ClassReader reader) throws Exception {
        ClassNode type = new ClassNode();
        reader.accept(type, 0);
        expressions.add(type);
    }

    private List<Site> regrouped() {
        return expressions.sites().stream().filter(this::isRegrouped).toList();
    }

    private boolean isRegrouped(Site site) {
        Set<Integer> operands = REGROUPED.get(site.opcode());
        return operands != null
                && !scalesByPowerOfTwo(site)
                && expressions.origins(site.operand(0)).stream().anyMatch(origin -> operands.contains(origin.opcode()));
    }

    /** That is exact in any order. */
    private static boolean scalesByPowerOfTwo(Site site) {
        return site.opcode() == DMUL
                && site.operand(1).insns.stream()
                        .allMatch(source -> source instanceof LdcInsnNode constant
                                && constant.cst instanceof Double factor
                                && Math.abs(factor) == Math.scalb(1.0, Math.getExponent(factor)));
    }

    static final class Samples {
        private Samples() {}

        static double brackets(double a, double b, double c) {
            return a * (b / c);
        }

        static double variable(double a, double b, double c) {
            double sum = b + c;
            return a + sum;
        }

        static double result(double a, double b, double c) {
            return a + difference(b, c);
        }

        static double parameter(double a, double sum) {
            return a + sum;
        }

        static double difference(double a, double b) {
            return a - b;
        }

        static double safe(double a, double b, double c) {
            double usedTwice = b + c;
            return parameter(a, b + c) - (b + c) + usedTwice + usedTwice + 2 * (a * b);
        }
    }
}
