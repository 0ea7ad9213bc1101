package model.java.lang;

public final class Boolean implements Comparable<Boolean> {
  public static final Boolean TRUE = new Boolean(true);
  public static final Boolean FALSE = new Boolean(false);

  private final boolean value;

  public Boolean(boolean value) { this.value = value; }
  public Boolean(String text) { value = java.lang.Boolean.parseBoolean(text); }
  public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
  public static Boolean valueOf(String text) { return valueOf(java.lang.Boolean.parseBoolean(text)); }
  public boolean booleanValue() { return value; }
  public int hashCode() { return value ? 1231 : 1237; }
  public String toString() { return value ? "true" : "false"; }
  public int compareTo(Boolean other) { return value == other.value ? 0 : value ? 1 : -1; }

  public boolean equals(Object other) {
    return other instanceof Boolean && value == ((Boolean) other).value;
  }
}
