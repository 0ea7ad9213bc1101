package model.org.apache.logging.log4j;

import model.java.util.logging.Logs;
import model.jprecheck.Any;
import model.jprecheck.Model;
import model.org.apache.logging.log4j.util.Supplier;

/** The methods have bodies here so that the logger of any back end needs none. */
public interface Logger {
  default String getName() { return Any.string(); }
  default void catching(Throwable thrown) { Logs.trace(thrown); }

  default <T extends Throwable> T throwing(T thrown) {
    Logs.trace(thrown);
    return thrown;
  }

  default boolean isEnabled(Level level) {
    BackEnd.check(level);
    return Model.anyBoolean();
  }

  //# for $name $Name: trace Trace, debug Debug, info Info, warn Warn, error Error, fatal Fatal
  default boolean is$NameEnabled() { return Model.anyBoolean(); }
  default boolean is$NameEnabled(Marker marker) { return Model.anyBoolean(); }
  default void $name(String message) { Logs.write(); }
  default void $name(Object message) { Logs.message(message); }
  default void $name(CharSequence message) { Logs.message(message); }
  default void $name(String message, Throwable thrown) { Logs.trace(thrown); }
  default void $name(String format, Object[] values) { Logs.arguments(values); }
  default void $name(Supplier<?> message) { $name(message, (Throwable) null); }
  default void $name(Marker marker, String message) { $name(message); }
  default void $name(Marker marker, String format, Object a) { $name(format, a); }
  default void $name(Marker marker, String format, Object a, Object b) { $name(format, a, b); }
  default void $name(Marker marker, String format, Object[] values) { $name(format, values); }
  default void $name(Marker marker, String message, Throwable thrown) { $name(message, thrown); }
  default void $name(String format, Object a) { Logs.arguments(new Object[] {a}); }
  default void $name(String format, Object a, Object b) { Logs.arguments(new Object[] {a, b}); }
  default void $name(String format, Object a, Object b, Object c) { Logs.arguments(new Object[] {a, b, c}); }

  default void $name(String format, Object a, Object b, Object c, Object d) {
    Logs.arguments(new Object[] {a, b, c, d});
  }

  default void $name(String format, Object a, Object b, Object c, Object d, Object e) {
    Logs.arguments(new Object[] {a, b, c, d, e});
  }

  default void $name(String format, Object a, Object b, Object c, Object d, Object e, Object f) {
    Logs.arguments(new Object[] {a, b, c, d, e, f});
  }

  default void $name(String format, Object a, Object b, Object c, Object d, Object e, Object f, Object g) {
    Logs.arguments(new Object[] {a, b, c, d, e, f, g});
  }

  default void $name(String format, Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h) {
    Logs.arguments(new Object[] {a, b, c, d, e, f, g, h});
  }

  default void $name(String format, Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h,
      Object i) {
    Logs.arguments(new Object[] {a, b, c, d, e, f, g, h, i});
  }

  default void $name(String format, Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h,
      Object i, Object j) {
    Logs.arguments(new Object[] {a, b, c, d, e, f, g, h, i, j});
  }

  default void $name(Object message, Throwable thrown) {
    Logs.message(message);
    Logs.trace(thrown);
  }

  default void $name(Supplier<?> message, Throwable thrown) {
    if (Model.anyBoolean()) $name(BackEnd.valueOf(message), thrown);
  }

  default void $name(String format, Supplier<?>[] suppliers) {
    if (suppliers == null || Model.anyBoolean()) return;
    Object[] values = new Object[suppliers.length];
    for (int i = 0; i < values.length; i++) values[i] = BackEnd.valueOf(suppliers[i]);
    Logs.arguments(values);
  }
  //# end

  //# for $Value: Object, Object[], Throwable
  default void log(Level level, String message, $Value value) {
    BackEnd.check(level);
    info(message, value);
  }
  //# end

  default void log(Level level, String message) { log(level, message, (Object[]) null); }
  default void log(Level level, String format, Object a, Object b) { log(level, format, new Object[] {a, b}); }
}
