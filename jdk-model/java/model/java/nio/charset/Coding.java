package model.java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** What encoders and decoders make of buffers. The content is not followed. */
final class Coding {
  /** The JDK doubles the size of its result without a check. */
  private static final int LONGEST = 1 << 28;

  private Coding() {}

  static CharBuffer decoded(Charset charset, ByteBuffer bytes) {
    int count = consume(bytes);
    int most = KnownCharset.standardName(charset.name()) == null ? 2 * count : count;
    int length = count == 0 ? 0 : Any.between(0, count > LONGEST ? Integer.MAX_VALUE : most);
    char[] text = new char[count == 0 ? 0 : Any.between(length, Integer.MAX_VALUE)];
    Any.fill(text, 0, text.length);
    return CharBuffer.wrap(text, 0, length);
  }

  static ByteBuffer encoded(Charset charset, CharBuffer text) {
    int count = consume(text);
    int most = count > LONGEST || KnownCharset.standardName(charset.name()) == null ? Integer.MAX_VALUE : 3 * count + 2;
    int length = count == 0 ? 0 : Any.between(0, most);
    byte[] bytes = new byte[count == 0 ? 0 : Any.between(length, Integer.MAX_VALUE)];
    Any.fill(bytes, 0, bytes.length);
    return ByteBuffer.wrap(bytes, 0, length);
  }

  private static int consume(Buffer source) {
    int count = source.remaining();
    if (count > LONGEST && Model.anyBoolean()) {
      skipSome(source);
      throw Fail.argument();
    }
    source.position(source.limit());
    return count;
  }

  static void skipSome(Buffer source) {
    int to = Any.between(source.position(), source.limit());
    Model.restrict(to >= 0);
    source.position(to);
  }
}
