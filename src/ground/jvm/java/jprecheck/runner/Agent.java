package jprecheck.runner;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;

/**
 * Makes the constructors of two JDK errors end in a call of {@link Run#created}, and a thread that an
 * exception ends call {@link Run#uncaught}.
 *
 * <p>So an error is seen even if it is swallowed, subclassed or made by reflection, an exception is
 * seen whatever handler the thread has, and the program's own classes run unchanged.
 */
public final class Agent implements ClassFileTransformer {
  private static final byte[] ALOAD_0 = {0x2a};
  private static final byte[] ALOAD_1 = {0x2b};
  private static final int RETURN = 0xb1;
  private static final String TAKES_THROWABLE = "(Ljava/lang/Throwable;)V";

  private int patchedClasses;

  public static void premain(String options, Instrumentation instrumentation) throws Exception {
    Class<?>[] watched = {AssertionError.class, ExceptionInInitializerError.class, Thread.class};
    Agent agent = new Agent();
    instrumentation.addTransformer(agent, true);
    instrumentation.retransformClasses(watched);
    instrumentation.removeTransformer(agent);
    if (agent.patchedClasses != watched.length) {
      throw new IllegalStateException("cannot watch AssertionError on this JVM");
    }
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    // HotSpot may pass the class in work along with another one that it loads meanwhile.
    if (redefined == null || !redefined.getName().replace('.', '/').equals(name)) {
      return null;
    }
    try {
      byte[] patched = new Patch(bytes, redefined != Thread.class).result();
      patchedClasses++;
      return patched;
    } catch (IOException impossible) {
      return null;
    }
  }

  private static final class Patch extends ClassEditor {
    private final boolean isError;

    Patch(byte[] file, boolean isError) {
      super(file);
      this.isError = isError;
    }

    @Override
    void edit(int flags, String member, MethodCode code) throws IOException {
      if (member.equals("dispatchUncaughtException" + TAKES_THROWABLE)) {
        code.addOnEntry(ALOAD_1, call("Run", "uncaught", TAKES_THROWABLE));
      } else if (isError && member.startsWith("<init>")) {
        for (int offset : code.instructions()) {
          if (code.opcode(offset) == RETURN) {
            code.addBefore(offset, ALOAD_0, call("Run", "created", TAKES_THROWABLE));
          }
        }
      }
    }
  }
}
