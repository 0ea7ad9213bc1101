package model.java.lang;

import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A class loader of the JDK's. */
@SharedIdentity
final class AppLoader extends ClassLoader {
  AppLoader() { super(null); }

  static ClassLoader of(Class<?> type) {
    return Model.isLibraryClass(type) && Model.anyBoolean() ? null : new AppLoader();
  }
}
