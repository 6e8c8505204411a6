package dev.graze.engine;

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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The layout of the four library modules. */
class ArchitectureTest {
    private static final String ENGINE = "dev.graze.engine";
    private static final Set<String> EXPORTED =
            Set.of("dev.graze.api", "dev.graze.spi", "dev.graze.grid", "dev.graze.narrow", ENGINE);

    /** Each package of the engine may use the one that it rests on, and all below that. */
    private static final Map<String, String> RESTS_ON = Map.of(
            "walk", "move", "move", "search", "query", "search", "event", "contact", "contact", "search", "search",
            "tile", "tile", "store", "store", "state");

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.graze");

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.graze.(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    @Test
    void theEnginesPackagesUseOnlyThoseBelowThem() {
        List<JavaClass> inner = LIBRARY.stream()
                .filter(type -> type.getPackageName().startsWith(ENGINE + "."))
                .toList();
        assertThat(inner).isNotEmpty().allSatisfy(type -> {
            String own = type.getPackageName().substring(ENGINE.length() + 1);
            assertThat(RESTS_ON.containsKey(own) || RESTS_ON.containsValue(own))
                    .as("%s is in the layout", own)
                    .isTrue();
            Set<String> allowed = new HashSet<>();
            for (String name = own; name != null; name = RESTS_ON.get(name)) allowed.add(ENGINE + "." + name);
            assertThat(type.getDirectDependenciesFromSelf())
                    .filteredOn(use -> packageOf(use).startsWith(ENGINE))
                    .allMatch(use -> allowed.contains(packageOf(use)));
        });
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
                "a primitive, a string, an enum, a record or a table of enum constants",
                type -> type.isPrimitive()
                        || type.isEquivalentTo(String.class)
                        || type.isRecord()
                        || type.getBaseComponentType().isEnum());
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .andShould()
                .haveRawType(immutable)
                .check(LIBRARY);
    }
}
