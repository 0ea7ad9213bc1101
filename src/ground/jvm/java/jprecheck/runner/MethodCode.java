package jprecheck.runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The Code attribute of one method while a {@link ClassEditor} adds to it. Offsets are the original ones. */
final class MethodCode {
  /** Where the instructions start in the attribute. */
  private static final int CODE = 8;
  private static final int ADDED_STACK = 2;
  private static final int TABLESWITCH = 0xaa;
  private static final int LOOKUPSWITCH = 0xab;
  private static final int WIDE = 0xc4;
  private static final int IINC = 0x84;
  /** By opcode, in rows of 32 (JVMS 6.5). Zero stands for a length that varies. */
  private static final String LENGTHS =
      "11111111111111112323322222111111"
          + "11111111111111111111112222211111"
          + "11111111111111111111111111111111"
          + "11111111111111111111111111111111"
          + "11113111111111111111111113333333"
          + "33333333320011111133333335532311"
          + "3311043355";

  private final ByteBuffer in;
  private final ClassEditor owner;
  private final int length;
  /** By offset. The key -1 has what runs only on entry. */
  private final Map<Integer, ByteArrayOutputStream> added = new HashMap<>();
  /** By offset: where a jump now leads, and where the instruction itself now is. */
  private int[] targets;
  private int[] moved;

  MethodCode(byte[] attribute, ClassEditor owner) {
    in = ByteBuffer.wrap(attribute);
    this.owner = owner;
    length = in.getInt(4);
  }

  List<Integer> instructions() {
    List<Integer> offsets = new ArrayList<>();
    for (int offset = 0; offset < length; offset = after(offset)) {
      offsets.add(offset);
    }
    return offsets;
  }

  List<Integer> handlers() {
    List<Integer> offsets = new ArrayList<>();
    for (int row = 0; row < in.getChar(CODE + length); row++) {
      offsets.add((int) in.getChar(CODE + length + 6 + 8 * row));
    }
    return offsets;
  }

  int opcode(int offset) {
    return in.get(CODE + offset) & 0xff;
  }

  int operand(int offset) {
    return in.getChar(CODE + offset + 1);
  }

  int after(int offset) {
    int table = (offset + 4) & ~3;
    switch (opcode(offset)) {
      case TABLESWITCH:
        return table + 16 + 4 * (in.getInt(CODE + table + 8) - in.getInt(CODE + table + 4));
      case LOOKUPSWITCH:
        return table + 8 + 8 * in.getInt(CODE + table + 4);
      case WIDE:
        return offset + (opcode(offset + 1) == IINC ? 6 : 4);
      default:
        return offset + LENGTHS.charAt(opcode(offset)) - '0';
    }
  }

  /** Puts an instruction that is no longer in place of another. */
  void replace(int offset, byte[] instruction) {
    for (int at = 0, size = after(offset) - offset; at < size; at++) {
      in.put(CODE + offset + at, at < instruction.length ? instruction[at] : 0);
    }
  }

  void addOnEntry(byte[]... instructions) throws IOException {
    addBefore(-1, instructions);
  }

  /** Jumps to the offset lead to the added code. */
  void addBefore(int offset, byte[]... instructions) throws IOException {
    added.putIfAbsent(offset, new ByteArrayOutputStream());
    for (byte[] instruction : instructions) {
      added.get(offset).write(instruction);
    }
  }

  /** The new attribute, or null if it stays as it is. */
  byte[] result() throws IOException {
    if (added.isEmpty()) {
      return null;
    }
    byte[] code = moveInstructions();
    if (code.length > 0xffff || !moveJumps(ByteBuffer.wrap(code))) {
      return null;
    }
    ByteArrayOutputStream attribute = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(attribute);
    out.writeShort(Math.min(in.getChar(0) + ADDED_STACK, 0xffff));
    out.writeShort(in.getChar(2));
    out.writeInt(code.length);
    out.write(code);
    ByteBuffer rest = ByteBuffer.wrap(in.array(), CODE + length, in.capacity() - CODE - length);
    for (int rows = copyShort(rest, out); rows > 0; rows--) {
      for (int column = 0; column < 3; column++) {
        out.writeShort(targets[rest.getChar()]);
      }
      copyShort(rest, out);
    }
    moveTables(rest, out);
    return attribute.toByteArray();
  }

  private byte[] moveInstructions() throws IOException {
    ByteArrayOutputStream code = new ByteArrayOutputStream();
    targets = new int[length + 1];
    moved = new int[length + 1];
    writeAdded(-1, code);
    for (int offset : instructions()) {
      targets[offset] = code.size();
      writeAdded(offset, code);
      moved[offset] = code.size();
      code.write(in.array(), CODE + offset, after(offset) - offset);
    }
    targets[length] = code.size();
    return code.toByteArray();
  }

  private void writeAdded(int offset, ByteArrayOutputStream code) throws IOException {
    if (added.containsKey(offset)) {
      added.get(offset).writeTo(code);
      code.write(new byte[-added.get(offset).size() & 3]);
    }
  }

  /** False if a jump has become too long. */
  private boolean moveJumps(ByteBuffer code) {
    for (int offset : instructions()) {
      int opcode = opcode(offset);
      int at = moved[offset];
      if (opcode >= 0x99 && opcode <= 0xa8 || opcode == 0xc6 || opcode == 0xc7) {
        int distance = targets[offset + code.getShort(at + 1)] - at;
        if (distance != (short) distance) {
          return false;
        }
        code.putShort(at + 1, (short) distance);
      } else if (opcode == 0xc8 || opcode == 0xc9) {
        moveWideJump(code, offset, at + 1);
      } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
        int table = (at + 4) & ~3;
        moveWideJump(code, offset, table);
        for (int row = table + 12; row < at + after(offset) - offset; row += opcode == TABLESWITCH ? 4 : 8) {
          moveWideJump(code, offset, row);
        }
      }
    }
    return true;
  }

  private void moveWideJump(ByteBuffer code, int offset, int place) {
    code.putInt(place, targets[offset + code.getInt(place)] - moved[offset]);
  }

  /** A run needs only the lines and the stack map. */
  private void moveTables(ByteBuffer rest, DataOutputStream out) throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    int count = 0;
    for (int attributes = rest.getChar(); attributes > 0; attributes--) {
      int name = rest.getChar();
      byte[] old = new byte[rest.getInt()];
      rest.get(old);
      ByteArrayOutputStream table = new ByteArrayOutputStream();
      if (owner.text(name).equals("LineNumberTable")) {
        moveLines(ByteBuffer.wrap(old), new DataOutputStream(table));
      } else if (owner.text(name).equals("StackMapTable")) {
        moveFrames(ByteBuffer.wrap(old), new DataOutputStream(table));
      } else {
        continue;
      }
      kept.write(ByteBuffer.allocate(6).putChar((char) name).putInt(table.size()).array());
      table.writeTo(kept);
      count++;
    }
    out.writeShort(count);
    kept.writeTo(out);
  }

  private void moveLines(ByteBuffer old, DataOutputStream out) throws IOException {
    for (int rows = copyShort(old, out); rows > 0; rows--) {
      int start = old.getChar();
      out.writeShort(start == 0 ? 0 : targets[start]);
      copyShort(old, out);
    }
  }

  /** JVMS 4.7.4. The short forms of a frame become the extended ones. */
  private void moveFrames(ByteBuffer old, DataOutputStream out) throws IOException {
    int offset = -1;
    int written = -1;
    for (int frames = copyShort(old, out); frames > 0; frames--) {
      int type = old.get() & 0xff;
      offset += 1 + (type < 128 ? type % 64 : old.getChar());
      type = type < 64 ? 251 : type < 128 ? 247 : type;
      ClassEditor.writeTagged(out, type, targets[offset] - written - 1);
      written = targets[offset];
      if (type == 255) {
        moveTypes(copyShort(old, out), old, out);
        moveTypes(copyShort(old, out), old, out);
      } else {
        moveTypes(type == 247 ? 1 : type - 251, old, out);
      }
    }
  }

  private void moveTypes(int count, ByteBuffer old, DataOutputStream out) throws IOException {
    for (; count > 0; count--) {
      int tag = old.get();
      out.writeByte(tag);
      // An uninitialized object is known by the offset of its `new`.
      if (tag >= 7) {
        out.writeShort(tag == 8 ? moved[old.getChar()] : old.getChar());
      }
    }
  }

  private static int copyShort(ByteBuffer from, DataOutputStream to) throws IOException {
    int value = from.getChar();
    to.writeShort(value);
    return value;
  }
}
