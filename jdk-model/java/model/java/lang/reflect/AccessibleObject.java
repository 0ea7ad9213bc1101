package model.java.lang.reflect;

/** A member of a program class, which {@code Reflection} knows by its id. */
public class AccessibleObject {
  public int id;
  public Class<?> owner;
  public String name;
  public int modifiers;
  /** Of a field, or of a method's result. */
  public Class<?> type;
  boolean accessible;

  public void setAccessible(boolean flag) { accessible = flag; }
  public boolean isAccessible() { return accessible; }
}
