package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;

public final class AnyThrowable {
  private AnyThrowable() {}

  public static String getMessage(Object self) { return Any.stringOrNull(); }
  public static String getLocalizedMessage(Object self) { return Any.stringOrNull(); }

  public static Throwable getCause(Object self) {
    Object cause = Client.any();
    return cause instanceof Throwable ? (Throwable) cause : null;
  }

  public static Throwable initCause(Object self, Throwable cause) {
    if (Model.anyBoolean()) throw Model.anyBoolean() ? Client.state() : Client.argument();
    Client.run(cause, null);
    return (Throwable) self;
  }
}
