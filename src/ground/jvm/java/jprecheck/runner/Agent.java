package jprecheck.runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes the constructors of two JDK errors end in a call of {@link Run#created}.
 *
 * <p>So an error is seen even if it is swallowed, subclassed or made by reflection, and the
 * program's own classes run unchanged. The call replaces a constructor's final {@code return},
 * which moves no other instruction. Class file layout: JVMS 4.1, 4.4, 4.6 and 4.7.3.
 */
public final class Agent implements ClassFileTransformer {
  private static final int ALOAD_0 = 0x2a;
  private static final int INVOKESTATIC = 0xb8;
  private static final int RETURN = 0xb1;
  private static final int ADDED_CODE = 4;
  private static final int ADDED_CONSTANTS = 6;
  /** The size of a constant after its tag, by tag; a Utf8 states its own. */
  static final int[] CONSTANT_SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final Map<Integer, String> names = new HashMap<>();
  private int patchedClasses;
  private byte[] original;
  private ByteBuffer in;
  private ByteArrayOutputStream patched;
  private DataOutputStream out;
  private int copied;

  public static void premain(String options, Instrumentation instrumentation) throws Exception {
    Class<?>[] watched = {AssertionError.class, ExceptionInInitializerError.class};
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
    if (!name.equals("java/lang/AssertionError")
        && !name.equals("java/lang/ExceptionInInitializerError")) {
      return null;
    }
    try {
      patch(bytes);
      patchedClasses++;
      return patched.toByteArray();
    } catch (IOException impossible) {
      return null;
    }
  }

  private void patch(byte[] bytes) throws IOException {
    original = bytes;
    in = ByteBuffer.wrap(bytes);
    patched = new ByteArrayOutputStream();
    out = new DataOutputStream(patched);
    copied = 0;
    skip(8);
    int hook = extendConstants();
    skip(6);
    skip(2 * in.getChar());
    for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
      for (int members = in.getChar(); members > 0; members--) {
        patchMember(hook);
      }
    }
    skip(in.remaining());
    drop(0);
  }

  /** Appends the constants that name the hook, and returns the index of its Methodref. */
  private int extendConstants() throws IOException {
    int count = in.getChar();
    drop(2);
    out.writeShort(count + ADDED_CONSTANTS);
    for (int index = 1; index < count; index++) {
      int tag = in.get();
      if (tag == 1) {
        byte[] text = new byte[in.getChar()];
        in.get(text);
        names.put(index, new String(text, StandardCharsets.UTF_8));
      }
      skip(CONSTANT_SIZES[tag]);
      index += CONSTANT_SIZES[tag] / 8;
    }
    drop(0);
    for (String text : new String[] {"jprecheck/runner/Run", "created", "(Ljava/lang/Throwable;)V"}) {
      out.writeByte(1);
      out.writeUTF(text);
    }
    writeTagged(out, 7, count);
    writeTagged(out, 12, count + 1, count + 2);
    writeTagged(out, 10, count + 3, count + 4);
    return count + 5;
  }

  private void patchMember(int hook) throws IOException {
    skip(2);
    boolean isConstructor = "<init>".equals(names.get((int) in.getChar()));
    skip(2);
    for (int attributes = in.getChar(); attributes > 0; attributes--) {
      boolean isCode = "Code".equals(names.get((int) in.getChar()));
      int length = in.getInt();
      int end = in.position() + length;
      if (isConstructor && isCode) {
        drop(4);
        out.writeInt(length + ADDED_CODE);
        skip(4);
        int codeLength = in.getInt();
        drop(4);
        out.writeInt(codeLength + ADDED_CODE);
        skip(codeLength - 1);
        drop(0);
        if ((original[copied] & 0xff) != RETURN) {
          throw new IOException("a constructor does not end in return");
        }
        out.writeByte(ALOAD_0);
        writeTagged(out, INVOKESTATIC, hook);
      }
      skip(end - in.position());
    }
  }

  static void writeTagged(DataOutputStream out, int tag, int... indices) throws IOException {
    out.writeByte(tag);
    for (int index : indices) {
      out.writeShort(index);
    }
  }

  /** Copies what was read since the last copy, except for its last bytes. */
  private void drop(int lastBytes) {
    patched.write(original, copied, in.position() - lastBytes - copied);
    copied = in.position();
  }

  private void skip(int bytes) {
    // Buffer's own method, since ByteBuffer overrides it only from JDK 9 on.
    ((Buffer) in).position(in.position() + bytes);
  }
}
