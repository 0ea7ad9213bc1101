package model.org.slf4j;

import model.java.util.logging.Logs;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** The methods have bodies here so that the logger of any back end needs none. */
public interface Logger {
  String ROOT_LOGGER_NAME = "ROOT";

  default String getName() { return Any.string(); }

  //# for $name $Name: trace Trace, debug Debug, info Info, warn Warn, error Error
  default boolean is$NameEnabled() { return Model.anyBoolean(); }
  default boolean is$NameEnabled(Marker marker) { return Model.anyBoolean(); }
  default void $name(String message) { Logs.write(); }
  default void $name(String format, Object a) { Logs.arguments(new Object[] {a}); }
  default void $name(String format, Object a, Object b) { Logs.arguments(new Object[] {a, b}); }
  default void $name(String format, Object[] values) { Logs.arguments(values); }
  default void $name(String message, Throwable thrown) { Logs.trace(thrown); }
  default void $name(Marker marker, String message) { $name(message); }
  default void $name(Marker marker, String format, Object a) { $name(format, a); }
  default void $name(Marker marker, String format, Object a, Object b) { $name(format, a, b); }
  default void $name(Marker marker, String format, Object[] values) { $name(format, values); }
  default void $name(Marker marker, String message, Throwable thrown) { $name(message, thrown); }
  //# end
}
