package model.java.nio.file;

import model.java.net.URI;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class Paths {
  private Paths() {}

  public static Path get(String first, String[] more) {
    if (more.length == 0) return LocalPath.parse(first);
    // Old JDKs join a null to the rest as a word.
    if (first == null) Model.open("a path begins with null");
    for (String part : more) Fail.ifNull(part);
    if (!Model.isConstant(first) || more.length > 4) return joinAny(first, more).spelledIf(true);
    String text = first;
    for (String part : more) {
      if (!part.isEmpty()) text = text.isEmpty() ? part : Model.concat(Model.concat(text, "/"), part);
    }
    return Model.isConstant(text) ? LocalPath.parse(text) : joinAny(first, more).spelledIf(true);
  }

  private static LocalPath joinAny(String first, String[] more) {
    // Two separators at the start begin the name of a server.
    boolean mayBeServer = !Names.check(first) || first.isEmpty() || first.equals("/");
    for (String part : more) Names.check(part);
    if (mayBeServer && Model.anyBoolean()) throw Names.invalid();
    String last = (String) Values.at(more, more.length - 1);
    if (Names.isOneName(last)) return LocalPath.endingIn(last, mayBeServer);
    return first.isEmpty() ? LocalPath.anyOrEmpty() : LocalPath.any();
  }

  public static Path get(URI uri) {
    if (uri.getScheme() == null) throw Fail.argument();
    if (!uri.getScheme().equalsIgnoreCase("file")) Model.open("a path may belong to another file system");
    if (Model.anyBoolean()) throw Model.anyBoolean() ? Fail.argument() : Names.invalid();
    return LocalPath.any();
  }
}
