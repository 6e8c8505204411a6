package dev.graze.portable;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * The floating-point expressions that a compiler can make of bytecode, if it puts the value of each variable that is
 * read once in its place, and inlines every method.
 */
final class Expressions {
    /** An instruction, with the stack and the variables before it. */
    record Site(String owner, MethodNode method, AbstractInsnNode instruction, Frame<SourceValue> frame, int line) {
        int opcode() {
            return instruction.getOpcode();
        }

        SourceValue operand(int below) {
            return frame.getStack(frame.getStackSize() - 1 - below);
        }

        @Override
        public String toString() {
            return owner + ":" + line;
        }
    }

    /** A variable of a method, as set by some instructions: none for a parameter. */
    private record Variable(MethodNode method, int slot, Set<AbstractInsnNode> stores) {}

    private final Map<String, ClassNode> types = new HashMap<>();
    private final Map<AbstractInsnNode, Site> sites = new HashMap<>();
    private final Map<Variable, Integer> reads = new HashMap<>();
    private final Map<String, List<Site>> returns = new HashMap<>();
    private final Map<String, List<Site>> calls = new HashMap<>();

    void add(ClassNode type) throws AnalyzerException {
        types.put(type.name, type);
        for (MethodNode method : type.methods) {
            Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
            int line = 0;
            for (int i = 0; i < frames.length; i++) {
                AbstractInsnNode instruction = method.instructions.get(i);
                if (instruction instanceof LineNumberNode number) line = number.line;
                if (frames[i] != null) add(new Site(type.name, method, instruction, frames[i], line));
            }
        }
    }

    private void add(Site site) {
        sites.put(site.instruction, site);
        if (isLoad(site)) reads.merge(variableOf(site), 1, Integer::sum);
        if (site.opcode() == Opcodes.DRETURN || site.opcode() == Opcodes.FRETURN) {
            listOf(returns, site.method.name + site.method.desc).add(site);
        }
        if (site.instruction instanceof MethodInsnNode call) {
            listOf(calls, call.name + call.desc).add(site);
        }
    }

    Collection<Site> sites() {
        return sites.values();
    }

    /** Returns the instructions that a value can come from with no variable in between. */
    Set<Site> origins(SourceValue value) {
        Set<Site> origins = new HashSet<>();
        follow(value, origins);
        return origins;
    }

    private void follow(SourceValue value, Set<Site> origins) {
        // A value that comes from one of several branches needs a variable or brackets.
        if (value.insns.size() != 1) return;
        Site site = sites.get(value.insns.iterator().next());
        if (!origins.add(site)) return;
        if (site.opcode() == Opcodes.DSTORE || site.opcode() == Opcodes.FSTORE) {
            follow(site.operand(0), origins);
        } else if (isLoad(site)) {
            followVariable(site, origins);
        } else if (site.instruction instanceof MethodInsnNode call) {

            for (Site end : listOf(returns, call.name + call.desc)) {
                if (mayReach(call, end.owner)) follow(end.operand(0), origins);
            }
        }
    }

    private void followVariable(Site load, Set<Site> origins) {
        Variable variable = variableOf(load);
        if (reads.get(variable) > 1) return;
        follow(load.frame.getLocal(variable.slot), origins);
        if (!variable.stores.isEmpty()) return;

        Type[] parameters = Type.getArgumentTypes(load.method.desc);
        int index = 0;
        for (int slot = (load.method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0; slot < variable.slot; index++) {
            slot += parameters[index].getSize();
        }
        for (Site call : listOf(calls, load.method.name + load.method.desc)) {
            if (mayReach((MethodInsnNode) call.instruction, load.owner)) {
                follow(call.operand(parameters.length - 1 - index), origins);
            }
        }
    }

    private boolean mayReach(MethodInsnNode call, String owner) {
        return isSubtype(call.owner, owner) || isSubtype(owner, call.owner);
    }

    private boolean isSubtype(String name, String other) {
        ClassNode type = types.get(name);
        if (name.equals(other) || type == null) return name.equals(other);
        return isSubtype(type.superName, other) || type.interfaces.stream().anyMatch(each -> isSubtype(each, other));
    }

    private static boolean isLoad(Site site) {
        return site.opcode() == Opcodes.DLOAD || site.opcode() == Opcodes.FLOAD;
    }

    private static Variable variableOf(Site load) {
        int slot = ((VarInsnNode) load.instruction).var;
        return new Variable(load.method, slot, Set.copyOf(load.frame.getLocal(slot).insns));
    }

    private static List<Site> listOf(Map<String, List<Site>> lists, String signature) {
        return lists.computeIfAbsent(signature, key -> new ArrayList<>());
    }
}
