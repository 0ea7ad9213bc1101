package model.java.net;

import model.java.io.InputStream;
import model.java.io.StoredInput;
import model.java.nio.file.Names;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The resources of the JDK's own class loaders. Each may be missing, and may hold anything. */
public final class Resources {
  private Resources() {}

  public static URL find(String name) {
    // JDK 8 refuses a name that it cannot make a URL of.
    if (!Names.isPortable(name) && Model.anyBoolean()) throw Fail.argument();
    return Model.anyBoolean() ? null : new URL();
  }

  public static InputStream read(String name) { return find(name) == null ? null : new StoredInput(); }

  /** Whether a constant is not the name of a bundle that is a class. */
  public static native boolean namesNoBundleClass(String name);

  /** Whether a constant names a system property that the JDK does not obey. */
  public static native boolean isOwnProperty(String key);
}
