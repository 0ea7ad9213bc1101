package lookups;

import java.lang.reflect.*;

/** Reflection that only looks. */
public class Lookups {
  //= free
  public static int countsFields(Class<?> type) {
    int count = 0;
    if (type != null) for (Field field : type.getDeclaredFields()) count += field.getModifiers();
    return count;
  }

  //! Lookups.firstField(Runnable.class);
  public static Object firstField(Class<?> type) { return type == null ? null : type.getDeclaredFields()[0]; }

  //= free
  public static Object findsMethod(Class<?> type) throws Exception { return type == null ? null : type.getMethod("run"); }

  //! Lookups.findsNamed(String.class, null);
  public static Object findsNamed(Class<?> type, String name) throws Exception {
    return type == null ? null : type.getMethod(name);
  }

  //! Lookups.refusesMissing(String.class);
  public static Object refusesMissing(Class<?> type) {
    try {
      return type == null ? null : type.getField("missing");
    } catch (NoSuchFieldException missing) {
      throw new IllegalStateException();
    }
  }

  //! Lookups.countsConstants(String.class);
  public static int countsConstants(Class<?> type) { return type == null ? 0 : type.getEnumConstants().length; }

  //= free
  public static <E extends Enum<E>> E constantOrNull(Class<E> type, String name) {
    try {
      return type == null || name == null ? null : Enum.valueOf(type, name);
    } catch (IllegalArgumentException missing) {
      return null;
    }
  }

  //! Lookups.constant(Thread.State.class, "a");
  //! Lookups.constant(Thread.State.class, null);
  public static <E extends Enum<E>> E constant(Class<E> type, String name) {
    return type == null ? null : Enum.valueOf(type, name);
  }

  //= free
  public static int lengthOfArray(Object value) {
    return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
  }

  //! Lookups.lengthOfOther(new int[0], "a");
  public static int lengthOfOther(Object value, Object other) {
    return value != null && other != null && value.getClass().isArray() ? Array.getLength(other) : 0;
  }

  //! Lookups.asObjects(new int[0]);
  public static Object[] asObjects(Object value) {
    return value != null && value.getClass().isArray() ? (Object[]) value : null;
  }
}
