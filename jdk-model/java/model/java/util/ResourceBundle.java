package model.java.util;

import model.java.net.Resources;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A bundle in a properties file. One that is a class of the program is unknown code. */
public abstract class ResourceBundle {
  ResourceBundle() {}

  public static final ResourceBundle getBundle(String name) {
    Fail.ifNull(name);
    if (!Resources.namesNoBundleClass(name)) Model.open("a bundle may be a class");
    if (Model.anyBoolean()) throw PropertyBundle.missing();
    return new PropertyBundle();
  }

  public static final ResourceBundle getBundle(String name, java.util.Locale locale) {
    Fail.ifNull(locale);
    return getBundle(name);
  }

  public final String getString(String key) {
    if (!(this instanceof PropertyBundle)) Fail.inherited();
    return ((PropertyBundle) this).text(key);
  }

  public final Object getObject(String key) { return getString(key); }
}
