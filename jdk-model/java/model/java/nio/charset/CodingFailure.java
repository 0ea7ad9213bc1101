package model.java.nio.charset;

import model.jprecheck.Any;

/** Input that is malformed, or that cannot be mapped. */
final class CodingFailure extends CharacterCodingException {
  public String toString() { return Any.string(); }
}
