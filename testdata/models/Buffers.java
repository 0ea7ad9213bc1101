import java.nio.*;
import java.nio.charset.*;

class Buffers extends Scenario {
  private ByteBuffer bytes;
  private ByteBuffer other;
  private CharBuffer text;
  private IntBuffer ints;

  private static int place() { return pick(4) == 0 ? index() : pick(12); }

  private static byte[] array() { return pick(15) == 0 ? null : new byte[] {1, -2, 3, 4}; }

  void start() {
    bytes = pick(4) == 0 ? ByteBuffer.allocateDirect(12)
        : flip() ? ByteBuffer.allocate(16) : ByteBuffer.wrap(new byte[20], 2, 14);
    other = ByteBuffer.wrap(new byte[] {5, 6, 7});
    text = flip() ? CharBuffer.wrap("abcdef") : CharBuffer.allocate(5);
    ints = flip() ? IntBuffer.allocate(3) : bytes.asIntBuffer();
  }

  void step() {
    if (now("get")) see(bytes.get());
    if (now("getAt")) see(bytes.get(place()));
    if (now("getArray")) { byte[] into = array(); bytes.get(into, index(), index()); see(into[1]); }
    if (now("getInt")) see(bytes.getInt());
    if (now("getShortAt")) see(bytes.getShort(place()));
    if (now("getLongAt")) see(bytes.getLong(place()));
    if (now("put")) bytes.put((byte) pick(300));
    if (now("putArray")) bytes.put(array(), index(), index());
    if (now("putBuffer")) { bytes.put(flip() ? other : bytes); see(other.position()); }
    if (now("putLong")) bytes.putLong(0x8102030405060708L);
    if (now("putCharAt")) bytes.putChar(place(), (char) 0xFE01);
    if (now("putFloat")) bytes.putFloat(0, 1.5f);
    if (now("order")) bytes.order(flip() ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    if (now("position")) bytes.position(place());
    if (now("limit")) bytes.limit(place());
    if (now("flip")) bytes.flip();
    if (now("clear")) bytes.clear();
    if (now("mark")) bytes.mark();
    if (now("reset")) bytes.reset();
    if (now("compact")) bytes.compact();
    if (now("slice")) bytes = bytes.slice();
    if (now("duplicate")) bytes = bytes.duplicate();
    if (now("readOnly")) bytes = bytes.asReadOnlyBuffer();
    if (now("array")) { see(bytes.hasArray()); see(bytes.arrayOffset()); see(bytes.array().length); }
    if (now("equals")) see(bytes.equals(other));
    if (now("view")) { ints = bytes.asIntBuffer(); see(ints.capacity()); see(ints.isDirect()); }
    if (now("getOfView")) see(ints.get());
    if (now("putInView")) ints.put(index(), -77);
    if (now("putArrayInView")) ints.put(new int[] {8, 9}, index(), index());
    if (now("arrayOfView")) see(ints.array().length);
    if (now("sliceView")) ints = ints.slice();
    if (now("getChar")) see(text.get());
    if (now("charAt")) see(text.charAt(index()));
    if (now("putString")) text.put("xyz", index(), index());
    if (now("subSequence")) text = text.subSequence(index(), index());
    if (now("text")) see(text.toString());
    if (now("arrayOfText")) see(text.array().length);
    if (now("charset")) see(Charset.forName(new String[] {"utf8", "latin1", "a b", "", "none"}[pick(5)]).name());
  }

  void show() {
    see(bytes.position());
    see(bytes.limit());
    see(ints.position());
    see(text.position());
  }
}
