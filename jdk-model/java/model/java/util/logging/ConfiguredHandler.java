package model.java.util.logging;

import model.jprecheck.SharedIdentity;

/** A handler of any of the JDK's classes. */
@SharedIdentity
final class ConfiguredHandler extends Handler {
  public void flush() { Logs.write(); }
  public void close() { Logs.write(); }
}
