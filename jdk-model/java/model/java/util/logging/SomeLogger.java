package model.java.util.logging;

import model.jprecheck.SharedIdentity;

/** Any logger of the JDK's. That of the root has a private class. */
@SharedIdentity
final class SomeLogger extends Logger {
  SomeLogger(String name) { super(name); }
}
