package model.java.lang.reflect;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Reflection;

public final class Method extends AccessibleObject {
  //# include Member
  //# include Executable

  public Class<?> getReturnType() { return type; }
  public boolean isBridge() { return (modifiers & 0x40) != 0; }
  public boolean isDefault() { return (modifiers & 0x409) == 1 && owner.isInterface(); }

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
