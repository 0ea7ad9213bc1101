package jprecheck.runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Adds instructions to the methods of a class file (JVMS 4.1, 4.4, 4.6 and 4.7.3).
 *
 * <p>Added code has no jumps and leaves the stack as it was, so the stack map only moves. It is padded
 * to four bytes, so switches keep their alignment. A method that would grow too long stays as it is.
 */
abstract class ClassEditor {
  /** The size of a constant after its tag, by tag; a Utf8 states its own. */
  static final int[] CONSTANT_SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  static final int INVOKESTATIC = 0xb8;

  private final byte[] file;
  private final ByteBuffer in;
  /** Where each constant starts, and where the last one ends. */
  private final int[] starts;

  private final ByteArrayOutputStream addedConstants = new ByteArrayOutputStream();
  private final Map<String, Integer> addedMethods = new HashMap<>();
  private int nextConstant;

  ClassEditor(byte[] file) {
    this.file = file;
    in = ByteBuffer.wrap(file);
    starts = constantStarts(file);
    nextConstant = starts.length - 1;
  }

  static int[] constantStarts(byte[] file) {
    ByteBuffer in = ByteBuffer.wrap(file);
    int count = in.getChar(8);
    int[] starts = new int[count + 1];
    starts[1] = 10;
    for (int index = 1; index < count; ) {
      int start = starts[index];
      int size = file[start] == 1 ? 2 + in.getChar(start + 1) : CONSTANT_SIZES[file[start]];
      index += file[start] == 5 || file[start] == 6 ? 2 : 1;
      starts[index] = start + 1 + size;
    }
    return starts;
  }

  static void writeTagged(DataOutputStream out, int tag, int... indices) throws IOException {
    out.writeByte(tag);
    for (int index : indices) {
      out.writeShort(index);
    }
  }

  /** An instruction with an operand of two bytes. */
  static byte[] instruction(int opcode, int operand) {
    return new byte[] {(byte) opcode, (byte) (operand >> 8), (byte) operand};
  }

  /** Is called for each method that has code. `member` is its name and descriptor. */
  abstract void edit(int flags, String member, MethodCode code) throws IOException;

  final int version() {
    return in.getChar(6);
  }

  /** The index of the constant for this class. */
  final int ownClass() {
    return in.getChar(starts[starts.length - 1] + 2);
  }

  /** The class, name and descriptor of the method that a constant names, as {@code a/B.c()V}. */
  final String methodAt(int index) {
    int member = starts[in.getChar(starts[index] + 3)];
    return textAt(starts[in.getChar(starts[index] + 1)] + 1) + "." + textAt(member + 1) + textAt(member + 3);
  }

  /** A call of a static method of the runner. */
  final byte[] call(String owner, String name, String descriptor) throws IOException {
    String key = owner + name + descriptor;
    if (!addedMethods.containsKey(key)) {
      DataOutputStream out = new DataOutputStream(addedConstants);
      for (String text : new String[] {"jprecheck/runner/" + owner, name, descriptor}) {
        out.writeByte(1);
        out.writeUTF(text);
      }
      writeTagged(out, 7, nextConstant);
      writeTagged(out, 12, nextConstant + 1, nextConstant + 2);
      writeTagged(out, 10, nextConstant + 3, nextConstant + 4);
      nextConstant += 6;
      addedMethods.put(key, nextConstant - 1);
    }
    return instruction(INVOKESTATIC, addedMethods.get(key));
  }

  /** The edited class file. */
  final byte[] result() throws IOException {
    ByteArrayOutputStream rest = new ByteArrayOutputStream();
    int constantsEnd = starts[starts.length - 1];
    int copied = constantsEnd;
    int at = constantsEnd + 8 + 2 * in.getChar(constantsEnd + 6);
    for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
      int members = in.getChar(at);
      for (at += 2; members > 0; members--) {
        int member = at;
        at += 8;
        for (int attributes = in.getChar(member + 6); attributes > 0; attributes--) {
          int end = at + 6 + in.getInt(at + 2);
          byte[] edited = textAt(at).equals("Code") ? editCode(member, at + 6, end) : null;
          if (edited != null) {
            rest.write(file, copied, at + 2 - copied);
            new DataOutputStream(rest).writeInt(edited.length);
            rest.write(edited);
            copied = end;
          }
          at = end;
        }
      }
    }
    rest.write(file, copied, file.length - copied);
    if (nextConstant > 0xffff) {
      return file;
    }
    ByteBuffer whole = ByteBuffer.allocate(constantsEnd + addedConstants.size() + rest.size());
    whole.put(file, 0, constantsEnd).put(addedConstants.toByteArray()).put(rest.toByteArray());
    return whole.putChar(8, (char) nextConstant).array();
  }

  private byte[] editCode(int member, int start, int end) throws IOException {
    MethodCode code = new MethodCode(Arrays.copyOfRange(file, start, end), this);
    edit(in.getChar(member), textAt(member + 2) + textAt(member + 4), code);
    return code.result();
  }

  private String textAt(int place) {
    return text(in.getChar(place));
  }

  final String text(int index) {
    return new String(file, starts[index] + 3, in.getChar(starts[index] + 1), StandardCharsets.UTF_8);
  }
}
