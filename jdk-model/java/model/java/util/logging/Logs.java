package model.java.util.logging;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collection;
import java.util.Map;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/**
 * What logging does to a program: it turns the objects that it is given into text. The configuration
 * decides whether and how often, so a proof covers any. The search follows the default one.
 */
public final class Logs {
  private static final int ANY = 0, DEFAULT = 1, CHANGED = 2;
  private static final int MAX_DEPTH = 3;

  private static volatile int configuration;

  /** Set once {@code System.err} has been something other than the console. */
  public static volatile Object redirection;

  private Logs() {}

  /** Each way to get a logger calls this, so that the search can choose the default configuration. */
  public static void start() {}

  public static void useDefaults() {
    if (configuration == ANY) configuration = DEFAULT;
  }

  static void reconfigure() { configuration = CHANGED; }

  public static boolean isEnabled(int level) {
    return configuration == DEFAULT ? level >= Level.DEFAULT_THRESHOLD : Model.anyBoolean();
  }

  /** Each message may reach the stream that was {@code System.err} at some earlier time. */
  public static void write() {
    Model.assumes("logging");
    if (redirection != null) Model.open("a log may be written to a stream of the program");
  }

  /** Whether one more handler, or one more placeholder, wants the text. */
  private static boolean wantsAgain(boolean isFirst) {
    return (isFirst || configuration != DEFAULT) && Model.anyBoolean();
  }

  /** The JDK's formatters drop an exception from {@code toString}, but not an error. */
  public static void parameters(int level, String message, Object[] values) {
    write();
    if (values == null || areQuiet(values) || !isEnabled(level)) return;
    if (configuration == DEFAULT && message != null && message.matches("([^{}']|\\{[0-3]\\})*")) {
      fillIn(message, values);
      return;
    }
    while (Model.anyBoolean()) {
      try {
        parameter(Values.at(values, Any.between(0, values.length - 1)));
      } catch (Exception dropped) {
        // The message is then printed as it is.
      }
    }
  }

  private static void fillIn(String message, Object[] values) {
    try {
      for (int at = message.indexOf('{'); at >= 0; at = message.indexOf('{', at + 1)) {
        int index = Model.charAt(message, at + 1) - '0';
        if (index >= 0 && index < values.length) parameter(Values.at(values, index));
      }
    } catch (Exception dropped) {
      // The message is then printed as it is.
    }
  }

  private static void parameter(Object value) {
    if (isQuiet(value)) return;
    if (value instanceof Number || value instanceof java.util.Date) requireLibrary(value);
    else value.toString();
  }

  /** A handler of the JDK reports an exception from its formatter, and goes on. */
  public static void failure(int level, Throwable thrown) {
    write();
    if (isQuiet(thrown) || !isEnabled(level)) return;
    for (boolean isFirst = true; wantsAgain(isFirst); isFirst = false) {
      try {
        if (configuration != DEFAULT && Model.anyBoolean()) thrown.toString();
        else thrown.printStackTrace(new PrintWriter(new StringWriter()));
      } catch (Exception reported) {
        if (!isQuiet(reported) && Model.anyBoolean()) reported.printStackTrace();
      }
    }
  }

  /** The arguments for the placeholders of a logging library. The last may be an exception. */
  public static void arguments(Object[] values) {
    write();
    if (values == null || areQuiet(values)) return;
    for (boolean isFirst = true; wantsAgain(isFirst); isFirst = false) {
      for (Object value : values) {
        if (!isQuiet(value) && Model.anyBoolean()) argument(value, 0);
      }
      Object last = Values.at(values, values.length - 1);
      if (last instanceof Throwable) trace((Throwable) last);
    }
  }

  private static void argument(Object value, int depth) {
    if (isQuiet(value)) return;
    if (depth == MAX_DEPTH) Model.open("a logged object is nested too deeply");
    if (value instanceof Object[]) {
      for (Object element : (Object[]) value) argument(element, depth + 1);
    } else if (value instanceof Collection) {
      requireLibrary(value);
      for (Object element : (Collection<?>) value) argument(element, depth + 1);
    } else if (value instanceof Map) {
      requireLibrary(value);
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        argument(entry.getKey(), depth + 1);
        argument(entry.getValue(), depth + 1);
      }
    } else if (!formatsItself(value) && Model.anyBoolean()) {
      try {
        value.toString();
      } catch (Throwable reported) {
        if (!Fail.isOfTheJvm(reported)) trace(reported);
      }
    }
  }

  /** An object that a logging library takes as the whole message. Nothing guards its {@code toString}. */
  public static void message(Object value) {
    write();
    if (isQuiet(value) || formatsItself(value)) return;
    for (boolean isFirst = true; wantsAgain(isFirst); isFirst = false) value.toString();
    if (value instanceof Throwable) trace((Throwable) value);
  }

  /** A logging library prints an exception itself, or asks it for its parts. */
  public static void trace(Throwable thrown) {
    write();
    if (isQuiet(thrown)) return;
    if (configuration == DEFAULT) {
      if (Model.anyBoolean()) thrown.printStackTrace(System.err);
      return;
    }
    Throwable part = thrown;
    while (Model.anyBoolean()) {
      if (Model.anyBoolean()) part.printStackTrace(System.err);
      else if (Model.anyBoolean()) part.printStackTrace(new PrintWriter(new StringWriter()));
      else if (Model.anyBoolean()) part.toString();
      else if (Model.anyBoolean()) part.getLocalizedMessage();
      else if (Model.anyBoolean()) part.getMessage();
      else part = nextPart(part);
      if (isQuiet(part)) part = thrown;
    }
  }

  private static Throwable nextPart(Throwable thrown) {
    Throwable[] suppressed = thrown.getSuppressed();
    if (suppressed.length == 0 || Model.anyBoolean()) return thrown.getCause();
    return (Throwable) Values.at(suppressed, Any.between(0, suppressed.length - 1));
  }

  /** Log4j reads these through other methods than {@code toString}. */
  private static boolean formatsItself(Object value) {
    boolean isSpecial = value instanceof CharSequence || value instanceof java.util.Date
        || value instanceof model.org.apache.logging.log4j.message.Message
        || value instanceof model.org.apache.logging.log4j.util.StringBuilderFormattable;
    if (isSpecial) requireLibrary(value);
    return isSpecial;
  }

  static void requireLibrary(Object value) {
    if (!Model.isLibraryClass(value.getClass())) Model.open("logging may call any method of this object");
  }

  public static boolean areQuiet(Object[] values) {
    for (Object value : values) {
      if (!isQuiet(value)) return false;
    }
    return true;
  }

  /** Whether making text of it surely runs no code of the program. */
  private static boolean isQuiet(Object value) {
    if (Values.printsQuietly(value) || value instanceof Class) return true;
    if (value instanceof Throwable) return ((model.java.lang.Throwable) value).printsQuietly();
    boolean holdsNoObjects = value instanceof Number || value instanceof CharSequence
        || value instanceof java.time.temporal.TemporalAccessor || value instanceof java.time.temporal.TemporalAmount
        || value instanceof java.util.Date || value instanceof java.util.UUID || value instanceof java.net.URI
        || value instanceof java.io.File || value instanceof java.nio.file.Path || value instanceof Enum;
    return holdsNoObjects && Model.isLibraryClass(value.getClass());
  }
}
