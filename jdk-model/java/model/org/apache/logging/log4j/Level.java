package model.org.apache.logging.log4j;

public final class Level {
  //# for $NAME $value:
  //#   OFF 0, FATAL 100, ERROR 200, WARN 300, INFO 400, DEBUG 500, TRACE 600, ALL Integer.MAX_VALUE
  public static final Level $NAME = new Level($value, "$NAME");
  //# end

  private final int value;
  private final String name;

  private Level(int value, String name) {
    this.value = value;
    this.name = name;
  }

  public int intLevel() { return value; }
  public String name() { return name; }
  public String toString() { return name; }
  public int hashCode() { return name.hashCode(); }
}
