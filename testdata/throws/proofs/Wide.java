package wide;

import java.util.*;

/** Calls that may run the methods of many classes, some of which are the JDK's. */
public class Wide {
  public static final class A { public String toString() { return "a"; } public int hashCode() { return 0; } }
  public static final class B { public String toString() { return "b"; } public int hashCode() { return 1; } }
  public static final class C { public String toString() { return "c"; } public int hashCode() { return 2; } }
  public static final class D { public String toString() { return "d"; } public int hashCode() { return 3; } }
  public static final class E { public String toString() { return "e"; } public int hashCode() { return 4; } }
  public static final class F { public String toString() { return "f"; } public int hashCode() { return 5; } }
  public static final class G { public String toString() { return "g"; } public int hashCode() { return 6; } }
  public static final class H { public String toString() { return "h"; } public int hashCode() { return 7; } }

  /** Its {@code toString} is the JDK's, and fails there. */
  public static final class Hollow extends AbstractCollection<Object> {
    @Override public Iterator<Object> iterator() { return null; }
    @Override public int size() { return 1; }
  }

  //= free
  public static int hashes(Object any) { return any == null ? 0 : any.hashCode(); }

  //! Wide.shows(new Hollow());
  public static String shows(Object any) { return any == null ? "" : any.toString(); }

  //! Wide.showsInList(new Hollow());
  public static String showsInList(Object any) { return Collections.singletonList(any).toString(); }

  //! Wide.dividesIfShowingFails(new Hollow());
  public static int dividesIfShowingFails(Object any) {
    int divisor = 1;
    try {
      if (any != null) any.toString();
    } catch (RuntimeException failed) {
      divisor = 0;
    }
    return 8 / divisor;
  }
}
