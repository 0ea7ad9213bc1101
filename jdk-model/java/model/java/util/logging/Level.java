package model.java.util.logging;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class Level {
  static final int DEFAULT_THRESHOLD = 800;

  //# for $NAME $value:
  //#   OFF Integer.MAX_VALUE, SEVERE 1000, WARNING 900, INFO 800, CONFIG 700, FINE 500, FINER 400, FINEST 300
  //#   ALL Integer.MIN_VALUE
  public static final Level $NAME = new Level($value, "$NAME");
  //# end

  private final int value;
  private final String name;

  Level(int value, String name) {
    this.value = value;
    this.name = name;
  }

  /** A number names a level too, and so does a name in the language of the default locale. */
  public static Level parse(String name) {
    //# for $NAME: OFF, SEVERE, WARNING, INFO, CONFIG, FINE, FINER, FINEST, ALL
    if (name.equals("$NAME")) return $NAME;
    //# end
    boolean isNumber = name.matches("-?[0-9]{1,9}");
    if (!isNumber && (name.matches("[a-z ]*") || Model.anyBoolean())) throw Fail.argument();
    return any();
  }

  static Level any() {
    //# for $NAME: OFF, SEVERE, WARNING, INFO, CONFIG, FINE, FINER, FINEST, ALL
    if (Model.anyBoolean()) return $NAME;
    //# end
    return new OtherLevel();
  }

  public final int intValue() { return value; }
  public String getName() { return name; }
  public final String toString() { return name; }
  public String getLocalizedName() { return Any.string(); }
  public String getResourceBundleName() { return Any.stringOrNull(); }
  public int hashCode() { return value; }
  public boolean equals(Object other) { return other instanceof Level && ((Level) other).value == value; }
}
