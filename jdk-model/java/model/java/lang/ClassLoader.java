package model.java.lang;

import model.java.io.InputStream;
import model.java.net.Resources;
import model.java.net.URL;
import model.jprecheck.Fail;

/** Only the JDK's own loaders, and only their resources. */
public abstract class ClassLoader {
  ClassLoader(AppLoader none) {}

  public static ClassLoader getSystemClassLoader() { return new AppLoader(); }
  public static URL getSystemResource(String name) { return Resources.find(name); }
  public static InputStream getSystemResourceAsStream(String name) { return Resources.read(name); }

  public URL getResource(String name) {
    if (!(this instanceof AppLoader)) Fail.inherited();
    return Resources.find(name);
  }

  public InputStream getResourceAsStream(String name) {
    if (!(this instanceof AppLoader)) Fail.inherited();
    return Resources.read(name);
  }
}
