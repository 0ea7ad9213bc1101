package model.java.nio.charset;

import model.jprecheck.Any;
import model.jprecheck.Fail;

public abstract class Charset {
  Charset() {}

  public static Charset defaultCharset() { return new KnownCharset(Any.nonEmptyString()); }

  public static Charset forName(String name) {
    if (name == null) throw Fail.argument();
    if (!KnownCharset.isStandard(name)) return KnownCharset.findOther();
    return new KnownCharset(name.equals("utf-8") ? "UTF-8" : name);
  }

  public final String name() { return ((KnownCharset) this).canonicalName; }
  public final String toString() { return name(); }
}
