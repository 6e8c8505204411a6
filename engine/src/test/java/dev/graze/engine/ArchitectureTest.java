package dev.graze.engine;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.ShapeAccess;
import dev.graze.narrow.internal.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layout of the four library modules. */
class ArchitectureTest {
    private static final String ENGINE = "dev.graze.engine";
    private static final Set<String> EXPORTED =
            Set.of("dev.graze.api", "dev.graze.spi", "dev.graze.grid", "dev.graze.narrow", ENGINE);

    /** Each package of the engine may use those that it rests on, and all below them. */
    private static final Map<String, List<String>> RESTS_ON = Map.ofEntries(
            Map.entry("walk", List.of("move")),
            Map.entry("move", List.of("search", "attach")),
            Map.entry("attach", List.of("store")),
            Map.entry("query", List.of("search", "contact")),
            Map.entry("crowd", List.of("move")),
            Map.entry("step", List.of("event", "pair")),
            Map.entry("event", List.of("contact")),
            Map.entry("contact", List.of("tile")),
            Map.entry("pair", List.of("search")),
            Map.entry("search", List.of("tile")),
            Map.entry("tile", List.of("store")),
            Map.entry("store", List.of("state")),
            Map.entry("state", List.of()));

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.graze");

    @Test
    void packagesFormNoCycle() {
        // ShapeAccess is a part of Shape, which lies in another package only to stay unexported.
        slices().matching("dev.graze.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(ShapeAccess.class, Shape.class)
                .check(LIBRARY);
    }

    @Test
    void theEnginesPackagesUseOnlyThoseBelowThem() {
        List<JavaClass> inner = LIBRARY.stream()
                .filter(type -> type.getPackageName().startsWith(ENGINE + "."))
                .toList();
        assertThat(inner).isNotEmpty().allSatisfy(type -> {
            String own = type.getPackageName().substring(ENGINE.length() + 1);
            assertThat(RESTS_ON).containsKey(own);
            Set<String> allowed = withAllBelow(own).collect(Collectors.toSet());
            assertThat(type.getDirectDependenciesFromSelf())
                    .filteredOn(use -> packageOf(use).startsWith(ENGINE))
                    .allMatch(use -> allowed.contains(packageOf(use)));
        });
    }

    private static Stream<String> withAllBelow(String name) {
        return Stream.concat(
                Stream.of(ENGINE + "." + name), RESTS_ON.get(name).stream().flatMap(ArchitectureTest::withAllBelow));
    }

    /** Plain bounds are all that it takes from there. */
    @Test
    void findingPairsNeverCallsTheNarrowphase() {
        noClasses()
                .that()
                .resideInAPackage(ENGINE + ".pair")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.graze.narrow..").and(not(equivalentTo(Box.class))))
                .check(LIBRARY);
    }

    private static String packageOf(Dependency use) {
        return use.getTargetClass().getBaseComponentType().getPackageName();
    }

    @Test
    void theGridKnowsNoShapes() {
        noClasses()
                .that()
                .resideInAPackage("dev.graze.grid..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.graze.api", "dev.graze.narrow..")
                .check(LIBRARY);
    }

    @Test
    void exportedSignaturesHoldOnlyExportedAndJdkTypes() {
        List<JavaClass> exported = LIBRARY.stream()
                .filter(type -> EXPORTED.contains(type.getPackageName()) && isVisible(type.getModifiers()))
                .toList();
        assertThat(exported)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(typesInSignatures(type))
                        .extracting(JavaClass::getBaseComponentType)
                        .allMatch(used -> used.isPrimitive()
                                || used.getPackageName().startsWith("java.")
                                || EXPORTED.contains(used.getPackageName())));
    }

    private static List<JavaClass> typesInSignatures(JavaClass type) {
        List<JavaClass> used = new ArrayList<>(type.getAllRawSuperclasses());
        // A final class's superclass without public members adds nothing to the API.
        used.removeIf(parent -> type.getModifiers().contains(JavaModifier.FINAL)
                && parent.getMembers().stream()
                        .noneMatch(member -> member.getModifiers().contains(JavaModifier.PUBLIC)));
        type.getInterfaces().forEach(parent -> used.addAll(parent.getAllInvolvedRawTypes()));
        for (JavaMember member : type.getMembers()) {
            if (isVisible(member.getModifiers())) used.addAll(member.getAllInvolvedRawTypes());
        }
        return used;
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    @Test
    void noStaticIsMutable() {
        // An array of enum constants is a table, as values() would allocate. Any other could be a shared buffer.
        DescribedPredicate<JavaClass> immutable = DescribedPredicate.describe(
                "a primitive, a string, a part of a shape, an enum, a record or a table of enum constants",
                type -> type.isPrimitive()
                        || type.isEquivalentTo(String.class)
                        || type.isEquivalentTo(ConvexPart.class)
                        || type.isRecord()
                        || type.getBaseComponentType().isEnum());
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .and()
                .areNotDeclaredIn(ShapeAccess.class) // Set once, as Shape is initialised.
                .should()
                .beFinal()
                .andShould()
                .haveRawType(immutable)
                .check(LIBRARY);
    }
}
