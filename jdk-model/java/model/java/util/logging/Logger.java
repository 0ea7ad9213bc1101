package model.java.util.logging;

import java.util.function.Supplier;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** All handlers are the JDK's. Once unknown code may have added another, this model is not used. */
@SharedIdentity
public class Logger {
  public static final String GLOBAL_LOGGER_NAME = "global";

  private String name;

  Logger(String name) {
    Logs.start();
    Model.assumes("logging");
    this.name = name;
  }

  public static Logger getLogger(String name) {
    Fail.ifNull(name);
    return new SomeLogger(name);
  }

  public static final Logger getGlobal() { return new SomeLogger(GLOBAL_LOGGER_NAME); }
  public static Logger getAnonymousLogger() { return new SomeLogger(null); }

  public String getName() { return name; }
  public Level getLevel() { return Model.anyBoolean() ? null : Level.any(); }
  public boolean getUseParentHandlers() { return Model.anyBoolean(); }
  public boolean isLoggable(Level level) { return Logs.isEnabled(level.intValue()); }
  public void setLevel(Level level) { Logs.reconfigure(); }
  public void setUseParentHandlers(boolean uses) { Logs.reconfigure(); }
  public void removeHandler(Handler handler) {
    if (handler != null) addHandler(handler);
  }

  public void addHandler(Handler handler) {
    Logs.requireLibrary(handler);
    Logs.reconfigure();
  }

  public Logger getParent() { return name != null && name.isEmpty() ? null : new SomeLogger(Any.string()); }

  public Handler[] getHandlers() {
    Handler[] all = new Handler[Any.natural()];
    for (int i = 0; i < all.length; i++) all[i] = new ConfiguredHandler();
    return all;
  }

  //# for $name $NAME:
  //#   severe SEVERE, warning WARNING, info INFO, config CONFIG, fine FINE, finer FINER, finest FINEST
  public void $name(String message) { Logs.write(); }
  public void $name(Supplier<String> message) { log(Level.$NAME, message); }
  //# end

  public void log(Level level, String message) {
    Fail.ifNull(level);
    Logs.write();
  }

  public void log(Level level, String message, Object value) { log(level, message, new Object[] {value}); }
  public void log(Level level, String message, Object[] values) { Logs.parameters(level.intValue(), message, values); }
  public void log(Level level, String message, Throwable thrown) { Logs.failure(level.intValue(), thrown); }

  public void log(Level level, Supplier<String> message) {
    if (isLoggable(level)) log(level, message.get());
  }

  public void log(Level level, Throwable thrown, Supplier<String> message) {
    if (isLoggable(level)) log(level, message.get(), thrown);
  }

  public void logp(Level level, String type, String method, String message) { log(level, message); }
  public void logp(Level level, String type, String method, Supplier<String> message) { log(level, message); }

  public void logp(Level level, String type, String method, Throwable thrown, Supplier<String> message) {
    log(level, thrown, message);
  }

  //# for $Value: Object, Object[], Throwable
  public void logp(Level level, String type, String method, String message, $Value value) {
    log(level, message, value);
  }
  //# end

  //# for $name: entering, exiting
  public void $name(String type, String method) { Logs.write(); }
  public void $name(String type, String method, Object value) { log(Level.FINER, "{0}", value); }
  //# end

  public void entering(String type, String method, Object[] values) { log(Level.FINER, null, values); }
  public void throwing(String type, String method, Throwable thrown) { log(Level.FINER, null, thrown); }
}
