package model.java.nio.file;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Checks the options of the methods of {@code Files}. */
public final class Options {
  private Options() {}

  static void links(Object[] options) {
    for (Object option : options) Fail.ifNull(option);
  }

  /** Whether the array has the option. It holds only options that the JDK knows. */
  public static boolean has(Object[] options, Object wanted) {
    for (Object option : options) {
      if (option == wanted) return true;
    }
    return false;
  }

  private static void requireStandard(Object[] options) {
    for (Object option : options) {
      boolean isStandard = option instanceof StandardOpenOption || option instanceof StandardCopyOption;
      if (!isStandard && !(option instanceof LinkOption)) Model.open("an option is null, or not a standard one");
    }
  }

  static void reading(OpenOption[] options) {
    requireStandard(options);
    if (has(options, StandardOpenOption.WRITE) || has(options, StandardOpenOption.APPEND)) throw Fail.unsupported();
  }

  static void writing(Path path, OpenOption[] options) {
    requireStandard(options);
    if (has(options, StandardOpenOption.READ)) throw Fail.argument();
    opening(path, options);
  }

  public static void opening(Path path, OpenOption[] options) {
    LocalPath.of(path);
    requireStandard(options);
    if (has(options, StandardOpenOption.APPEND)) {
      if (has(options, StandardOpenOption.READ)) throw Fail.argument();
      if (has(options, StandardOpenOption.TRUNCATE_EXISTING)) throw Fail.argument();
    }
    if (has(options, StandardOpenOption.CREATE_NEW)) creating(path);
  }

  /** Before JDK 25, Unix looks at the last character of the path of a new file. */
  static void creating(Path path) {
    if (LocalPath.of(path).isEmpty && Model.jdkAtMost(24) && Model.anyBoolean()) throw Fail.arrayIndex();
  }

  static void copying(CopyOption[] options, CopyOption refused) {
    requireStandard(options);
    if (has(options, refused)) throw Fail.unsupported();
  }

  static void attributes(Object[] attributes) {
    if (attributes.length > 0) Model.open("the attributes of a new file are not modelled");
  }
}
