package orders;

import java.util.*;

/** The JDK's natural order is a constant of an enum, though its model has no name and no number. */
public class Orders {
  private enum Side { LEFT, RIGHT }

  private static Object side(boolean isLeft) { return isLeft ? Side.LEFT : Side.RIGHT; }
  private static Object sideOrOrder(boolean isSide) { return isSide ? Side.LEFT : Comparator.naturalOrder(); }

  //= free
  public static int byNameOfSide(boolean isLeft) {
    return 8 / (((Enum<?>) side(isLeft)).name().length() - 8);
  }

  //! Orders.byName(false);
  public static int byName(boolean isSide) {
    Object it = sideOrOrder(isSide);
    return it instanceof Enum ? 8 / (((Enum<?>) it).name().length() - 8) : 0;
  }

  //! Orders.byNumber();
  public static int byNumber() {
    Object it = Comparator.naturalOrder();
    return it instanceof Enum ? 8 / ((Enum<?>) it).ordinal() : 0;
  }
}
