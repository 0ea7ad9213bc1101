package model.java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public class CoderResult {
  private static final int EMPTIED = 0, FILLED = 1, MALFORMED = 2, UNMAPPABLE = 3;

  public static final CoderResult UNDERFLOW = new CoderResult(EMPTIED);
  public static final CoderResult OVERFLOW = new CoderResult(FILLED);

  private final int kind;

  private CoderResult(int kind) { this.kind = kind; }

  static CoderResult any(boolean mayBeError) {
    if (mayBeError && Model.anyBoolean()) return new CoderResult(Any.between(MALFORMED, UNMAPPABLE));
    return Model.anyBoolean() ? UNDERFLOW : OVERFLOW;
  }

  public boolean isUnderflow() { return kind == EMPTIED; }
  public boolean isOverflow() { return kind == FILLED; }
  public boolean isError() { return kind >= MALFORMED; }
  public boolean isMalformed() { return kind == MALFORMED; }
  public boolean isUnmappable() { return kind == UNMAPPABLE; }
  public String toString() { return Any.nonEmptyString(); }

  public int length() {
    if (!isError()) throw Fail.unsupported();
    return Any.between(1, Integer.MAX_VALUE);
  }

  public void throwException() throws java.io.IOException {
    if (kind == EMPTIED) throw new BufferUnderflowException();
    if (kind == FILLED) throw new BufferOverflowException();
    throw (java.io.IOException) Fail.vague(new CodingFailure());
  }
}
