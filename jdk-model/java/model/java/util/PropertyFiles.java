package model.java.util;

import model.java.io.InputStream;
import model.java.io.Reader;
import model.java.io.Streams;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Reads the format of {@code Properties.load}. It is exact on a constant without backslashes. */
public final class PropertyFiles {
  private PropertyFiles() {}

  static void load(Properties target, InputStream source) throws java.io.IOException {
    Streams.requirePlain(source);
    addAny(target);
    source.readAhead();
    if (Model.anyBoolean()) throw Fail.argument();
  }

  static void load(Properties target, Reader source) throws java.io.IOException {
    Streams.requirePlain(source);
    String text = Streams.takeKnown(source);
    if (text != null && text.indexOf('\\') < 0) {
      for (String line : text.split("[\r\n]")) addLine(target, line);
      return;
    }
    // An escape that is cut short, with no other before it.
    if (text != null && text.matches("[^\\\\#!]*\\\\u[0-9A-Fa-f]{0,3}([^0-9A-Fa-f\\\\][^\\\\]{4,})")) {
      addAny(target);
      throw Fail.argument();
    }
    addAny(target);
    if (text == null) source.readAhead();
    if (Model.anyBoolean()) throw Fail.argument();
  }

  private static void addAny(Properties target) {
    while (Model.anyBoolean()) target.setProperty(Any.text(), Any.text());
  }

  private static void addLine(Properties target, String line) {
    int from = skipBlanks(line, 0);
    if (from >= line.length() || "#!".indexOf(Model.charAt(line, from)) >= 0) return;
    int to = from;
    while (to < line.length() && "=: \t\f".indexOf(Model.charAt(line, to)) < 0) to++;
    int value = skipBlanks(line, to);
    if (value < line.length() && "=:".indexOf(Model.charAt(line, value)) >= 0) value = skipBlanks(line, value + 1);
    target.setProperty(Model.substring(line, from, to), Model.substring(line, value, line.length()));
  }

  private static int skipBlanks(String line, int from) {
    int at = from;
    while (at < line.length() && " \t\f".indexOf(Model.charAt(line, at)) >= 0) at++;
    return at;
  }
}
