package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;

public final class AnyObject {
  private AnyObject() {}

  public static String toString(Object self) { return Any.string(); }
  public static int hashCode(Object self) { return Model.anyInt(); }

  public static boolean equals(Object self, Object other) {
    Client.show(self, other);
    return other != null && Model.anyBoolean();
  }

  // The models take their general way for an object that is none of theirs.
  public static boolean isJdk(Object self) { return false; }
  public static boolean printsQuietly(Object self) { return false; }
  public static boolean isConsole(Object self) { return false; }
}
