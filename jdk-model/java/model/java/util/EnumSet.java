package model.java.util;

public abstract class EnumSet extends AbstractSet {
  EnumSet() {}

  public static EnumSet noneOf(Class<?> type) { return new EnumTableSet(type); }
  public static EnumSet allOf(Class<?> type) { return with(noneOf(type), type.getEnumConstants()); }
  public static EnumSet of(Enum<?> a) { return of(a, new Enum<?>[0]); }
  public static EnumSet of(Enum<?> a, Enum<?> b) { return of(a, new Enum<?>[] {b}); }
  public static EnumSet of(Enum<?> a, Enum<?> b, Enum<?> c) { return of(a, new Enum<?>[] {b, c}); }

  public static EnumSet of(Enum<?> a, Enum<?> b, Enum<?> c, Enum<?> d) {
    return of(a, new Enum<?>[] {b, c, d});
  }

  public static EnumSet of(Enum<?> first, Enum<?>[] rest) {
    EnumSet set = noneOf(first.getDeclaringClass());
    set.add(first);
    return with(set, rest);
  }

  private static EnumSet with(EnumSet set, Object[] constants) {
    for (Object constant : constants) set.add(constant);
    return set;
  }
}
