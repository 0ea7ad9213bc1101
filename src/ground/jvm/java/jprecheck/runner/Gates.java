package jprecheck.runner;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Adds calls of {@link Hooks} to a class of the program: wherever a thread may come back from the JDK,
 * and at the sites of a schedule. So no thread runs the program's code out of turn.
 */
final class Gates extends ClassEditor {
  private static final int STATIC = 0x8;
  private static final int SYNCHRONIZED = 0x20;
  /** The first version in which a class can be a constant. */
  private static final int JAVA_5 = 49;
  private static final byte[] ACONST_NULL = {0x01};
  private static final byte[] ALOAD_0 = {0x2a};
  private static final byte[] DUP = {0x59};
  private static final int SIPUSH = 0x11;
  private static final int LDC_W = 0x13;
  private static final int INVOKEVIRTUAL = 0xb6;
  private static final int INVOKEINTERFACE = 0xb9;
  private static final String CONDITION = "java/util/concurrent/locks/Condition";
  private static final Pattern HANDS_OVER =
      Pattern.compile("java/.*\\.(execute|submit|schedule\\w*|\\w+Async|startVirtualThread)\\(.*|.*\\.(start|fork)\\(.*");
  private static final Pattern SIGNALS =
      Pattern.compile("(.*\\.notify|" + CONDITION + "\\.signal)(All)?\\(\\)V");

  private final String className;
  private final List<String> sites;

  Gates(String className, byte[] file, List<String> sites) {
    super(file);
    this.className = className;
    this.sites = sites;
  }

  @Override
  void edit(int flags, String member, MethodCode code) throws IOException {
    String method = className + "." + member;
    byte[] monitor =
        (flags & SYNCHRONIZED) == 0 || member.startsWith("<") ? ACONST_NULL
            : (flags & STATIC) == 0 ? ALOAD_0
            : version() >= JAVA_5 ? instruction(LDC_W, ownClass()) : ACONST_NULL;
    code.addOnEntry(number(method, -1), monitor, call("Hooks", "enter", "(ILjava/lang/Object;)V"));
    for (int handler : code.handlers()) {
      code.addBefore(handler, instruction(SIPUSH, -1), call("Hooks", "after", "(I)V"));
    }
    for (int offset : code.instructions()) {
      if (sites.contains(Turn.site(method, offset))) {
        code.addBefore(offset, number(method, offset), call("Hooks", "before", "(I)V"));
      }
      if (code.opcode(offset) >= INVOKEVIRTUAL && code.opcode(offset) <= INVOKEINTERFACE) {
        editCall(code, offset, number(method, offset));
      }
    }
  }

  private void editCall(MethodCode code, int offset, byte[] site) throws IOException {
    String called = methodAt(code.operand(offset));
    String hook = HANDS_OVER.matcher(called).matches() ? "afterHandover" : "after";
    code.addBefore(code.after(offset), site, call("Hooks", hook, "(I)V"));
    if (code.opcode(offset) == INVOKESTATIC) {
      return;
    } else if (SIGNALS.matcher(called).matches()) {
      code.addBefore(offset, DUP, call("Hooks", "signal", "(Ljava/lang/Object;)V"));
    } else if (called.endsWith(".wait()V")) {
      code.replace(offset, call("Hooks", "waitOn", "(Ljava/lang/Object;)V"));
    } else if (called.endsWith(".wait(J)V")) {
      code.replace(offset, call("Hooks", "waitOn", "(Ljava/lang/Object;J)V"));
    } else if (called.equals(CONDITION + ".await()V")) {
      code.replace(offset, call("Hooks", "await", "(L" + CONDITION + ";)V"));
    }
  }

  /** Pushes the position of the site, or -1. */
  private byte[] number(String method, int offset) {
    return instruction(SIPUSH, sites.indexOf(Turn.site(method, offset)));
  }
}
