package contracts;

import java.io.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

/** What the JDK's own classes do when a client passes them. */
public class Contracts {
  public static final class Odd implements Comparable<Odd> {
    @Override public String toString() { throw new ArithmeticException(); }
    @Override public boolean equals(Object other) { throw new ArithmeticException(); }
    @Override public int hashCode() { throw new ArithmeticException(); }
    @Override public int compareTo(Odd other) { throw new ArithmeticException(); }
  }

  //! Contracts.showsDeque(new ArrayDeque<>(Arrays.asList(new Odd())));
  public static String showsDeque(ArrayDeque<?> all) { return all == null ? "" : all.toString(); }

  //! Contracts.hashesSerializable(new ArrayList<>(Arrays.asList(new Odd())));
  public static int hashesSerializable(Serializable value) { return value == null ? 0 : value.hashCode(); }

  //! Contracts.comparesEntries(new AbstractMap.SimpleEntry<>(new Odd(), 1), new AbstractMap.SimpleEntry<>(1, 1));
  public static boolean comparesEntries(Map.Entry<?, ?> a, Map.Entry<?, ?> b) { return a != null && a.equals(b); }

  //! Contracts.orders(Comparator.naturalOrder());
  public static int orders(Comparator<Odd> order) { return order == null ? 0 : order.compare(new Odd(), new Odd()); }

  //! Contracts.appends(java.nio.CharBuffer.allocate(0));
  public static void appends(Appendable out) throws IOException { if (out != null) out.append('a'); }

  //= free
  public static void appendsToWriter(Writer out) throws IOException { if (out != null) out.write('a'); }

  //! Contracts.instantOf(new java.sql.Date(0));
  public static Object instantOf(Date date) { return date == null ? null : date.toInstant(); }

  //= free
  public static long timeOf(Date date) { return date == null ? 0 : date.getTime(); }

  //! Iterator<Integer> once = Arrays.asList(1).iterator(); Contracts.walksTwice(() -> once);
  public static void walksTwice(Iterable<Integer> all) {
    if (all == null || !all.iterator().hasNext()) return;
    all.iterator().next();
    all.iterator().next();
  }

  //= free
  public static int walksOnce(Iterable<?> all) {
    int count = 0;
    if (all != null) for (Object element : all) if (element == null) count++;
    return count;
  }

  public static Map<TimeUnit, String> units() { return new EnumMap<>(Collections.singletonMap(TimeUnit.DAYS, "")); }

  //! Contracts.readsRemoved(Contracts.units());
  public static Object readsRemoved(Map<?, ?> map) {
    if (map == null || map.isEmpty()) return null;
    Iterator<? extends Map.Entry<?, ?>> entries = map.entrySet().iterator();
    Map.Entry<?, ?> first = entries.next();
    entries.remove();
    return first.getKey();
  }

  //! Contracts.readsReplaced(new HashMap<>(Collections.singletonMap("a", "b")));
  public static int readsReplaced(HashMap<String, Object> map) {
    if (map == null || map.isEmpty()) return 0;
    Map.Entry<String, Object> first = map.entrySet().iterator().next();
    if (first.getValue() == null) return 0;
    map.put("a", null);
    return first.getValue().getClass() == null ? 0 : 1;
  }

  //= free
  public static int countsNullValues(Map<?, ?> map) {
    int count = 0;
    if (map != null) for (Map.Entry<?, ?> entry : map.entrySet()) if (entry.getValue() == null) count++;
    return count;
  }
}
