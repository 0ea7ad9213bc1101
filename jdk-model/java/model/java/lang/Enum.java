package model.java.lang;

import model.jprecheck.Fail;

public abstract class Enum implements Comparable<Enum> {
  private final String name;
  private final int ordinal;

  protected Enum(String name, int ordinal) {
    this.name = name;
    this.ordinal = ordinal;
  }

  public final String name() { return name; }
  public final int ordinal() { return ordinal; }
  public String toString() { return name; }
  public final boolean equals(Object other) { return this == other; }
  public final int hashCode() { return super.hashCode(); }

  public final int compareTo(Enum other) {
    if (other.getClass() != getClass() && other.getDeclaringClass() != getDeclaringClass()) {
      throw Fail.cast();
    }
    return ordinal - other.ordinal;
  }

  public final Class<?> getDeclaringClass() {
    Class<?> parent = getClass().getSuperclass();
    return parent == Enum.class ? getClass() : parent;
  }

  public static Enum valueOf(Class<?> type, String name) {
    Object[] constants = type.getEnumConstants();
    if (constants == null) throw Fail.argument();
    Fail.ifNull(name);
    for (Object constant : constants) {
      if (name.equals(((Enum) constant).name)) return (Enum) constant;
    }
    throw Fail.argument();
  }
}
