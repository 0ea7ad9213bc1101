package model.java.lang.reflect;

import model.jprecheck.Model;
import model.jprecheck.Reflection;

public final class Field extends AccessibleObject {
  public void setAccessible(boolean flag) { accessible = flag; }
  public String getName() { return name; }
  public Class<?> getDeclaringClass() { return owner; }
  public Class<?> getType() { return type; }
  public int getModifiers() { return modifiers; }
  public boolean isSynthetic() { return (modifiers & 0x1000) != 0; }

  public Object get(Object object) { return Reflection.get(id, object, accessible); }
  public void set(Object object, Object value) { Reflection.set(id, object, accessible, value); }

  //# for $type $Name: boolean Boolean, char Char, int Int, long Long, double Double
  public $type get$Name(Object object) {
    requireType($type.class);
    return Reflection.to$Name(get(object));
  }

  public void set$Name(Object object, $type value) {
    requireType($type.class);
    set(object, value);
  }
  //# end

  private void requireType(Class<?> wanted) {
    if (type != wanted) Model.open("a reflective access converts the type of a primitive field");
  }
}
