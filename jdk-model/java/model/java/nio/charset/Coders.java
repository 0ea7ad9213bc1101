//# for $Self $code $In $Out $type $made:
//#   CharsetEncoder encode CharBuffer ByteBuffer byte encoded, CharsetDecoder decode ByteBuffer CharBuffer char decoded
package model.java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public abstract class $Self {
  private static final int RESET = 0, CODING = 1, END = 2, FLUSHED = 3;

  private final Charset charset;
  private CodingErrorAction malformed = CodingErrorAction.REPORT;
  private CodingErrorAction unmappable = CodingErrorAction.REPORT;
  private int state;

  $Self(Charset charset) { this.charset = charset; }

  public final Charset charset() { return charset; }
  public CodingErrorAction malformedInputAction() { return malformed; }
  public CodingErrorAction unmappableCharacterAction() { return unmappable; }

  public final $Self onMalformedInput(CodingErrorAction action) {
    if (action == null) throw Fail.argument();
    malformed = action;
    return this;
  }

  public final $Self onUnmappableCharacter(CodingErrorAction action) {
    if (action == null) throw Fail.argument();
    unmappable = action;
    return this;
  }

  public final $Self reset() {
    state = RESET;
    return this;
  }

  public final $Out $code($In source) throws java.io.IOException {
    if (source.hasRemaining()) {
      state = END;
      if (reports() && Model.anyBoolean()) {
        Coding.skipSome(source);
        throw (java.io.IOException) Fail.vague(new CodingFailure());
      }
      state = FLUSHED;
    }
    return Coding.$made(charset, source);
  }

  public final CoderResult $code($In source, $Out target, boolean isLast) {
    if (state == FLUSHED || state == END && !isLast) throw Fail.state();
    state = isLast ? END : CODING;
    if (source == null || target == null || target.isReadOnly()) Model.open("a coder is given no usable buffer");
    Coding.skipSome(source);
    writeSome(target);
    return CoderResult.any(reports());
  }

  public final CoderResult flush($Out target) {
    if (state == FLUSHED) return CoderResult.UNDERFLOW;
    if (state != END) throw Fail.state();
    if (target == null || target.isReadOnly()) Model.open("a coder is given no usable buffer");
    writeSome(target);
    if (Model.anyBoolean()) return CoderResult.OVERFLOW;
    state = FLUSHED;
    return CoderResult.UNDERFLOW;
  }

  private boolean reports() { return malformed == CodingErrorAction.REPORT || unmappable == CodingErrorAction.REPORT; }

  /** A coder may also write past the position at which it stops. */
  private static void writeSome($Out target) {
    $type[] written = new $type[target.remaining()];
    Any.fill(written, 0, written.length);
    target.duplicate().put(written);
    Coding.skipSome(target);
  }

  final boolean isReset() { return state == RESET; }
}
