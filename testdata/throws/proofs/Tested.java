package tested;

import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.util.*;

/** What a helper's test, a read from an array or a getter of the JDK says of a value. */
public class Tested {
  static void refuse(Object value) {
    if (value == null) throw new IllegalArgumentException("no " + "value".trim());
  }

  static void refuseSecond(Object first, Object second) { refuse(second); }

  static void refuseIf(boolean isStrict, Object value) {
    if (isStrict) refuse(value);
  }

  static void refuseQuietly(Object value) {
    try {
      refuse(value);
    } catch (IllegalArgumentException ignored) {
      return;
    }
  }

  public static final class Names {
    private final String tested, beside, lenient, quiet;

    public Names(String tested, String beside, String lenient, String quiet, boolean isStrict) {
      refuseSecond(beside, tested);
      refuseIf(isStrict, lenient);
      refuseQuietly(quiet);
      this.tested = tested;
      this.beside = beside;
      this.lenient = lenient;
      this.quiet = quiet;
    }

    //= free
    public int ofTested() { return tested.length(); }

    //! new Names("", null, "", "", true).ofBeside();
    public int ofBeside() { return beside.length(); }

    //! new Names("", "", null, "", false).ofLenient();
    public int ofLenient() { return lenient.length(); }

    //! new Names("", "", "", null, true).ofQuiet();
    public int ofQuiet() { return quiet.length(); }
  }

  //= free
  public static void swaps(Object[] all) {
    if (all == null || all.length < 2) return;
    Object first = all[0];
    all[0] = all[1];
    all[1] = first;
  }

  //! Tested.moves(new Object[] {1}, new String[1]);
  public static void moves(Object[] from, Object[] to) {
    if (from != null && to != null && from.length > 0 && to.length > 0) to[0] = from[0];
  }

  //! Tested.movesAlong(new Object[][] {new Object[] {1}, new String[1]});
  public static void movesAlong(Object[][] rows) {
    if (rows == null) return;
    Object carried = null;
    for (Object[] row : rows) {
      if (row == null || row.length == 0) continue;
      Object own = row[0];
      row[0] = carried;
      carried = own;
    }
  }

  //! Tested.movesEither(new Object[] {1}, new String[1], true);
  public static void movesEither(Object[] a, Object[] b, boolean isFirst) {
    if (a != null && b != null && a.length > 0 && b.length > 0) b[0] = (isFirst ? a : b)[0];
  }

  //= free
  public static int depth(Class<?> type) {
    int depth = 0;
    for (; type != null; type = type.getSuperclass()) depth++;
    return depth;
  }

  //! Tested.parentName(Object.class);
  public static String parentName(Class<?> type) { return type == null ? "" : type.getSuperclass().getName(); }

  //= free
  public static int describes(Field field) {
    return field == null ? 0 : field.getName().length() + field.getType().getName().length();
  }

  //! Tested.reads(Integer.class.getField("MAX_VALUE"));
  public static boolean reads(Field field) throws Exception { return field != null && field.getBoolean(null); }

  //= free
  public static boolean has(BitSet bits, char index) { return bits != null && bits.get(index); }

  //! Tested.hasByte(new BitSet(), (byte) -1);
  public static boolean hasByte(BitSet bits, byte index) { return bits != null && bits.get(index); }

  //! Tested.squared(new java.math.BigDecimal("1e-2000000000"));
  public static Object squared(BigDecimal number) { return number == null ? null : number.multiply(number); }
}
