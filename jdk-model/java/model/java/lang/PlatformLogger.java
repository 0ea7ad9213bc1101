package model.java.lang;

import java.util.ResourceBundle;
import model.java.util.logging.Logs;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The {@code System.Logger} that the JDK puts in front of {@code java.util.logging}. */
@SharedIdentity
final class PlatformLogger implements System.Logger {
  private String name;

  PlatformLogger(String name) {
    Logs.start();
    Model.assumes("logging");
    Fail.ifNull(name);
    this.name = name;
  }

  public String getName() { return name; }

  public boolean isLoggable(Level level) {
    Fail.ifNull(level);
    return level == Level.OFF ? Model.anyBoolean() : Logs.isEnabled(level.getSeverity());
  }

  public void log(Level level, ResourceBundle bundle, String message, java.lang.Throwable thrown) {
    Logs.failure(severity(level, bundle), thrown);
  }

  public void log(Level level, ResourceBundle bundle, String message, Object[] values) {
    Logs.parameters(severity(level, bundle), message, values);
  }

  private static int severity(Level level, ResourceBundle bundle) {
    if (bundle != null) Model.open("logging with a resource bundle is not modelled");
    return level.getSeverity();
  }
}
