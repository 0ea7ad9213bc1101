package equality;

/** Casts after a comparison of classes, and the lengths of arrays and texts. */
public class Equality {
  public static class Point {
    int x;

    //= free
    public boolean isAlike(Object other) {
      return other != null && getClass() == other.getClass() && ((Point) other).x == x;
    }

    //= free
    public static int ofExactly(Object other) {
      return other == null || other.getClass() != Point.class ? 0 : ((Point) other).x;
    }

    //! new Point().isUnlike("");
    public boolean isUnlike(Object other) {
      return other != null && getClass() != other.getClass() && ((Point) other).x == x;
    }

    //! new Point().castsTooFar(new Point());
    public boolean castsTooFar(Object other) {
      return other != null && getClass() == other.getClass() && ((Pixel) other).x == x;
    }

    //! Point.comparesOthers("", "");
    public static int comparesOthers(Object a, Object b) {
      return a == null || b == null || a.getClass() != b.getClass() ? 0 : ((Point) b).x;
    }

    //! new Point().castsAnother(new Point(), "");
    public int castsAnother(Object a, Object b) {
      return a == null || b == null || getClass() != a.getClass() ? 0 : ((Point) b).x;
    }
  }

  public static class Pixel extends Point {}

  //= free
  public static int[] longer(int[] all) { return new int[all == null ? 0 : all.length + 1]; }

  //! Equality.muchLonger(new byte[1 << 20]);
  public static int[] muchLonger(byte[] all) { return new int[all == null ? 0 : all.length << 11]; }

  //= free
  public static byte[] encoded(String text) {
    return text == null || text.length() > 1000 ? null : text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
  }

  //= free
  public static int lengthOfArray(Object[] all) { return all == null ? 0 : java.lang.reflect.Array.getLength(all); }

  //! Equality.lengthOfAny("");
  public static int lengthOfAny(Object any) { return any == null ? 0 : java.lang.reflect.Array.getLength(any); }
}
