package model.java.util;

import model.jprecheck.Fail;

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

  public static EnumSet of(Enum<?> a, Enum<?> b, Enum<?> c, Enum<?> d, Enum<?> e) {
    return of(a, new Enum<?>[] {b, c, d, e});
  }

  public static EnumSet copyOf(EnumSet source) { return source.clone(); }

  public static EnumSet copyOf(Collection source) {
    if (source instanceof EnumSet) return ((EnumSet) source).clone();
    if (source.isEmpty()) throw Fail.argument();
    Iterator all = source.iterator();
    EnumSet set = of((Enum<?>) all.next());
    while (all.hasNext()) set.add((Enum<?>) all.next());
    return set;
  }

  public static EnumSet complementOf(EnumSet source) {
    EnumSet set = noneOf(source.type());
    for (Object constant : source.type().getEnumConstants()) {
      if (!source.contains(constant)) set.add(constant);
    }
    return set;
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static EnumSet range(Enum from, Enum to) {
    if (from.compareTo(to) > 0) throw Fail.argument();
    EnumSet set = noneOf(from.getDeclaringClass());
    for (Object constant : from.getDeclaringClass().getEnumConstants()) {
      int ordinal = ((Enum) constant).ordinal();
      if (ordinal >= from.ordinal() && ordinal <= to.ordinal()) set.add(constant);
    }
    return set;
  }

  public EnumSet clone() { return with(noneOf(type()), toArray()); }

  abstract Class<?> type();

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
