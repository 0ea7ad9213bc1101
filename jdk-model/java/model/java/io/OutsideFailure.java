//# for $package $Name $Parent:
//#   io OutsideFailure java.io.IOException, sql DatabaseFailure java.sql.SQLException
package model.java.$package;

import model.jprecheck.Any;

/** A failure outside the program, which may be of any subclass. */
public final class $Name extends $Parent {
  public String toString() { return Any.string(); }

  // What a program may ask once it has caught a FileSystemException.
  public String getFile() { return Any.stringOrNull(); }
  public String getOtherFile() { return Any.stringOrNull(); }
  public String getReason() { return Any.stringOrNull(); }
}
