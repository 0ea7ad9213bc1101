package surroundings;

import java.beans.*;
import java.io.File;
import java.math.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.*;

/** Files, calendars, listeners and other objects of the JDK that a client passes. */
public class Surroundings {
  public static final class Nowhere extends TimeZone {
    @Override public int getRawOffset() { throw new ArithmeticException(); }
    @Override public int getOffset(int era, int year, int month, int day, int weekday, int millis) { return 0; }
    @Override public void setRawOffset(int offset) {}
    @Override public boolean useDaylightTime() { return false; }
    @Override public boolean inDaylightTime(Date date) { return false; }
  }

  //= free
  public static int nameLength(File file) { return file == null || !file.exists() ? 0 : file.getName().length(); }

  //! Surroundings.parentName(new File("a"));
  public static String parentName(File file) { return file == null ? "" : file.getParentFile().getName(); }

  //! Surroundings.countsFiles(new File("no-such-folder"));
  public static int countsFiles(File file) { return file == null ? 0 : file.listFiles().length; }

  //! Surroundings.pathOf(new File("\0"));
  public static Object pathOf(File file) { return file == null ? null : file.toPath(); }

  //= free
  public static int firstDay(Calendar calendar) { return calendar == null ? 0 : calendar.getFirstDayOfWeek(); }

  //! Calendar c = new GregorianCalendar(2000, 99, 1); c.setLenient(false); Surroundings.year(c);
  //! Calendar c = new GregorianCalendar(); c.setTimeZone(null); Surroundings.year(c);
  //! Calendar c = new GregorianCalendar(2000, 1, 1); c.setTimeZone(new Nowhere()); Surroundings.year(c);
  //! Calendar c = Calendar.getInstance(new Locale("ja", "JP", "JP")); c.set(Calendar.ERA, 99); Surroundings.year(c);
  public static int year(Calendar calendar) { return calendar == null ? 0 : calendar.get(Calendar.YEAR); }

  //! Surroundings.rollsWithoutZone();
  public static int rollsWithoutZone() {
    Calendar calendar = new GregorianCalendar(2000, 1, 1);
    calendar.roll(Calendar.HOUR, 1);
    calendar.setTimeZone(null);
    calendar.getTime();
    throw new IllegalStateException();
  }

  //! Surroundings.field(new GregorianCalendar(), 17);
  public static int field(Calendar calendar, int field) { return calendar == null ? 0 : calendar.get(field); }

  //= free
  public static Object streams(Collection<?> all) { return all == null ? null : all.stream(); }

  //! Surroundings.streamsTwice(new ArrayList<>());
  public static long streamsTwice(Collection<?> all) {
    if (all == null) return 0;
    java.util.stream.Stream<?> stream = all.stream();
    return stream.count() + stream.count();
  }

  //= free
  public static void digests(MessageDigest digest, ByteBuffer input) {
    if (digest != null && input != null) digest.update(input);
  }

  //! Surroundings.digestsNull(java.security.MessageDigest.getInstance("SHA-256"));
  public static void digestsNull(MessageDigest digest) { if (digest != null) digest.update((ByteBuffer) null); }

  //= free
  public static Object encodes(String text) { return text == null ? null : text.getBytes(StandardCharsets.US_ASCII); }

  //! Surroundings.encodesFirst("");
  public static int encodesFirst(String text) { return text == null ? 0 : text.getBytes(StandardCharsets.UTF_16)[0]; }

  //! Surroundings.decodesFirst(new byte[] {-2, -1});
  public static int decodesFirst(byte[] bytes) {
    return bytes == null || bytes.length == 0 ? 0 : new String(bytes, StandardCharsets.UTF_16).charAt(0);
  }

  //= free
  public static String prints(BigDecimal number) { return number == null ? "" : number.toString(); }

  //! Surroundings.rounds(java.math.RoundingMode.UNNECESSARY);
  public static Object rounds(RoundingMode mode) { return mode == null ? null : BigDecimal.valueOf(5, 1).setScale(0, mode); }
}
