package model.java.lang.reflect;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Reflection;

public final class Field extends AccessibleObject {
  //# include Member

  public Class<?> getType() { return type; }
  public boolean isEnumConstant() { return (modifiers & 0x4000) != 0; }

  public Object get(Object object) { return Reflection.get(id, object, accessible); }
  public void set(Object object, Object value) { Reflection.set(id, object, accessible, value); }

  //# for $type $Name:
  //#   boolean Boolean, byte Byte, char Char, short Short, int Int, long Long, float Float, double Double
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
