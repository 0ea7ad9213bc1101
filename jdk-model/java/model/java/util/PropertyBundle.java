package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** It remembers the last key that it was seen to have. */
@SharedIdentity
final class PropertyBundle extends ResourceBundle {
  private String present;

  static RuntimeException missing() { return (RuntimeException) Fail.vague(new MissingResourceException("", "", "")); }

  public boolean containsKey(String key) {
    if (!key.equals(present) && Model.anyBoolean()) return false;
    present = key;
    return true;
  }

  String text(String key) {
    if (!containsKey(key)) throw missing();
    return Any.text();
  }

  public java.util.Locale getLocale() { return java.util.Locale.forLanguageTag(Any.text()); }
}
