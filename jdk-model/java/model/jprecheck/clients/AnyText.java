package model.jprecheck.clients;

import model.jprecheck.Model;

/** {@code CharSequence}. */
public final class AnyText {
  private AnyText() {}

  public static int length(Object self) { return Client.size(self); }
  public static boolean isEmpty(Object self) { return Client.size(self) == 0; }
  public static String toString(Object self) { return Model.anyString(Client.size(self)); }

  public static char charAt(Object self, int index) {
    if (index < 0 || index >= Client.size(self)) throw Client.index();
    return (char) Model.anyInt();
  }

  public static CharSequence subSequence(Object self, int from, int to) {
    if (from < 0 || from > to || to > Client.size(self)) throw Client.index();
    Object part = Client.any();
    if (!(part instanceof CharSequence)) Model.halt();
    if (!(part instanceof String)) Client.note(part, Client.SIZE, to - from);
    else if (((String) part).length() != to - from) Model.halt();
    return (CharSequence) part;
  }
}
