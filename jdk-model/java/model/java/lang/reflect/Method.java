package model.java.lang.reflect;

import model.jprecheck.Reflection;

public final class Method extends AccessibleObject {
  public void setAccessible(boolean flag) { accessible = flag; }
  public String getName() { return name; }
  public Class<?> getDeclaringClass() { return owner; }
  public Class<?> getReturnType() { return type; }
  public int getModifiers() { return modifiers; }

  public Object invoke(Object object, Object[] values) throws Exception {
    return call(this, object, values);
  }

  static Object call(AccessibleObject member, Object object, Object[] values) throws Exception {
    Reflection.prepare(member.id, object, values, member.accessible);
    try {
      return Reflection.invoke(member.id, object, values);
    } catch (Throwable thrown) {
      throw new java.lang.reflect.InvocationTargetException(thrown);
    }
  }
}
