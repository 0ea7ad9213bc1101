package model.org.slf4j;

import model.jprecheck.Fail;

public class MarkerFactory {
  private MarkerFactory() {}

  public static Marker getMarker(String name) {
    if (name == null) throw Fail.argument();
    return new MarkerBackEnd();
  }
}
