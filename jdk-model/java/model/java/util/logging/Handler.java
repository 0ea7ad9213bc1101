package model.java.util.logging;

import model.jprecheck.Fail;

/** The settings are not followed. A handler of the program gets no further than its constructor. */
public abstract class Handler {
  protected Handler() {}

  public abstract void flush();
  public abstract void close();

  public Level getLevel() {
    Logs.requireLibrary(this);
    return Level.any();
  }

  public void setLevel(Level level) {
    Fail.ifNull(level);
    Logs.reconfigure();
  }

  public void setFormatter(Formatter formatter) {
    Logs.requireLibrary(this);
    Logs.requireLibrary(formatter);
    Logs.reconfigure();
  }
}
