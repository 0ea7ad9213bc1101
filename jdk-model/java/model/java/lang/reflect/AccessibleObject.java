package model.java.lang.reflect;

/** A member of a program class, which {@code Reflection} knows by its id. */
public class AccessibleObject {
  public int id;
  public Class<?> owner;
  public String name;
  public int modifiers;
  /** Of a field, or of a method's result. */
  public Class<?> type;
  public Class<?>[] parameters;
  boolean accessible;

  public void setAccessible(boolean flag) { accessible = flag; }
  public boolean isAccessible() { return accessible; }

  public static void setAccessible(AccessibleObject[] members, boolean flag) {
    // Newer JDKs check all members before they change one.
    for (AccessibleObject member : members) {
      if (member == null) model.jprecheck.Model.open("JDKs differ on a null among the members to open");
    }
    for (AccessibleObject member : members) member.accessible = flag;
  }
}
