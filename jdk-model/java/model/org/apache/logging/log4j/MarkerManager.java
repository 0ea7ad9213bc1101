package model.org.apache.logging.log4j;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class MarkerManager {
  private MarkerManager() {}

  public static Marker getMarker(String name) {
    if (name == null) throw Model.anyBoolean() ? Fail.nullPointer() : Fail.argument();
    return new MarkerBackEnd();
  }
}
