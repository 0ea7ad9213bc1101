package example.core;

import org.apache.commons.lang3.Validate;

public final class Prices {
  private Prices() {}

  public static int each(int total, int count) {
    return total / count;
  }

  public static String label(String name) {
    Validate.isTrue(!name.isEmpty());
    return name + ":";
  }
}
