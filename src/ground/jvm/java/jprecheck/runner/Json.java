package jprecheck.runner;

/** The few JSON values that a report needs; the JDK has no writer. */
final class Json {
  private Json() {}

  static String quote(String text) {
    if (text == null) {
      return "null";
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c < ' ' || c == '"' || c == '\\') {
        quoted.append(String.format("\\u%04x", (int) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }

  /** UTF-16 code units, which keep a lone surrogate intact. */
  static String units(String text) {
    StringBuilder units = new StringBuilder("[");
    for (int i = 0; i < text.length(); i++) {
      units.append(i == 0 ? "" : ",").append((int) text.charAt(i));
    }
    return units.append(']').toString();
  }

  static String array(Iterable<String> elements) {
    return "[" + String.join(",", elements) + "]";
  }

  static String frame(StackTraceElement frame) {
    return "{\"class\":" + quote(frame.getClassName())
        + ",\"method\":" + quote(frame.getMethodName())
        + ",\"file\":" + quote(frame.getFileName())
        + ",\"line\":" + (frame.getLineNumber() < 0 ? null : frame.getLineNumber()) + "}";
  }
}
