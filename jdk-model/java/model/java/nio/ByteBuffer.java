package model.java.nio;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public abstract class ByteBuffer extends Buffer {
  private boolean isLittle;

  //# for $type $T: byte Byte
  //# include Elements
  //# end

  public static ByteBuffer allocateDirect(int capacity) {
    ByteBuffer buffer = allocate(capacity);
    buffer.isDirect = true;
    return buffer;
  }

  public final ByteOrder order() { return ByteOrder.of(isLittle); }
  public String toString() { return Any.nonEmptyString(); }

  public final ByteBuffer order(ByteOrder order) {
    isLittle = order != ByteOrder.BIG_ENDIAN;
    return this;
  }

  private boolean isOwnArray() { return !isDirect; }
  private byte load(int index) { return Values.at(elements, offset + index); }
  private void store(int index, byte value) { Values.put(elements, offset + index, value); }

  private ByteBuffer part(int from, int count) {
    ByteBuffer part = new SomeByteBuffer();
    part.elements = elements;
    part.cover(this, from, count);
    return part;
  }

  //# for $type $T $size: char Char 2, short Short 2, int Int 4, long Long 8, float Float 4, double Double 8
  public $type get$T() { return load$T(take($size)); }
  public $type get$T(int index) { return load$T(readableAt(index, $size)); }
  public ByteBuffer put$T($type value) { return store$T(fill($size), value); }
  public ByteBuffer put$T(int index, $type value) { return store$T(writableAt(index, $size), value); }

  public $TBuffer as$TBuffer() {
    $TBuffer view = new Some$TBuffer();
    view.bytes = slice().order(order());
    view.cover(this, -offset, remaining() / $size);
    return view;
  }

  //# end
  // Numbers are made of their halves, without a loop.
  private int loadPair(int index) {
    int first = load(index) & 0xFF;
    int second = load(index + 1) & 0xFF;
    return isLittle ? second << 8 | first : first << 8 | second;
  }

  char loadChar(int index) { return (char) loadPair(index); }
  short loadShort(int index) { return (short) loadPair(index); }
  float loadFloat(int index) { return Float.intBitsToFloat(loadInt(index)); }
  double loadDouble(int index) { return Double.longBitsToDouble(loadLong(index)); }

  int loadInt(int index) {
    int first = loadPair(index);
    int second = loadPair(index + 2);
    return isLittle ? second << 16 | first : first << 16 | second;
  }

  long loadLong(int index) {
    long first = loadInt(index) & 0xFFFFFFFFL;
    long second = loadInt(index + 4) & 0xFFFFFFFFL;
    return isLittle ? second << 32 | first : first << 32 | second;
  }

  ByteBuffer storeChar(int index, char value) { return storeShort(index, (short) value); }
  ByteBuffer storeFloat(int index, float value) { return storeInt(index, Float.floatToRawIntBits(value)); }
  ByteBuffer storeDouble(int index, double value) { return storeLong(index, Double.doubleToRawLongBits(value)); }

  ByteBuffer storeShort(int index, short value) {
    store(index, (byte) (isLittle ? value : value >> 8));
    store(index + 1, (byte) (isLittle ? value >> 8 : value));
    return this;
  }

  ByteBuffer storeInt(int index, int value) {
    storeShort(index, (short) (isLittle ? value : value >> 16));
    return storeShort(index + 2, (short) (isLittle ? value >> 16 : value));
  }

  ByteBuffer storeLong(int index, long value) {
    storeInt(index, (int) (isLittle ? value : value >> 32));
    return storeInt(index + 4, (int) (isLittle ? value >> 32 : value));
  }
}
