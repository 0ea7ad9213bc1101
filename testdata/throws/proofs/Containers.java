package containers;

import java.io.*;
import java.util.*;

public class Containers {
  //= free
  public static Object first(List<?> list) { return list == null || list.isEmpty() ? null : list.get(0); }

  //! Containers.second(new ArrayList<>(Arrays.asList(1)));
  public static Object second(List<?> list) { return list == null || list.isEmpty() ? null : list.get(1); }

  //! List<Object> a = new ArrayList<>(Arrays.asList(1)); Containers.afterClearingOther(a, a);
  public static Object afterClearingOther(List<?> list, List<?> other) {
    if (list == null || other == null || list.isEmpty()) return null;
    other.clear();
    return list.get(0);
  }

  //= free
  public static int countNulls(Collection<?> all) {
    int count = 0;
    if (all != null) for (Object element : all) if (element == null) count++;
    return count;
  }

  //! List<Object> a = new ArrayList<>(Arrays.asList(1, 2)); Containers.copies(a, a);
  public static void copies(List<Object> from, List<Object> to) {
    if (from != null && to != null) for (Object element : from) to.add(element);
  }

  //! Containers.nextOf(new ArrayList<>().iterator());
  public static Object nextOf(Iterator<?> all) { return all == null ? null : all.next(); }

  //! Containers.looksUp(new TreeMap<>(Collections.singletonMap(1, 1)));
  public static Object looksUp(Map<?, ?> map) { return map == null ? null : map.get("key"); }

  //= free
  public static int sum(CharSequence text) {
    int sum = 0;
    if (text != null) for (int i = 0; i < text.length(); i++) sum += text.charAt(i);
    return sum;
  }

  //! StringBuilder b = new StringBuilder("a"); Containers.afterTruncating(b, b);
  public static char afterTruncating(CharSequence text, StringBuilder other) {
    if (text == null || other == null || text.length() == 0) return ' ';
    other.setLength(0);
    return text.charAt(0);
  }

  //! Containers.catchesSubclass(Arrays.asList());
  public static Object catchesSubclass(List<?> list) {
    try {
      return list == null ? null : list.get(0);
    } catch (ArrayIndexOutOfBoundsException e) {
      throw new IllegalStateException();
    } catch (IndexOutOfBoundsException e) {
      return null;
    }
  }

  public static final List<String> FROZEN = Collections.unmodifiableList(new ArrayList<>());

  //! Containers.addsToFrozen();
  public static void addsToFrozen() { FROZEN.add("a"); }

  //= free
  public static int reads(InputStream in) throws IOException { return in == null ? 0 : in.read(new byte[4], 1, 3); }

  //! Containers.readsTooMuch(new ByteArrayInputStream(new byte[9]));
  public static int readsTooMuch(InputStream in) throws IOException {
    return in == null ? 0 : in.read(new byte[4], 1, 4);
  }
}
