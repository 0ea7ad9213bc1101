package model.java.nio.charset;

public class CodingErrorAction {
  //# for $NAME: IGNORE, REPLACE, REPORT
  public static final CodingErrorAction $NAME = new CodingErrorAction("$NAME");
  //# end

  private final String name;

  private CodingErrorAction(String name) { this.name = name; }

  public String toString() { return name; }
}
