package model.jprecheck;

import model.java.lang.reflect.AccessibleObject;
import model.java.lang.reflect.Constructor;
import model.java.lang.reflect.Field;
import model.java.lang.reflect.Method;

/** Reflective access to the member with an id. It is modelled only where the id is a constant. */
public final class Reflection {
  private Reflection() {}

  public static Object get(int id, Object object, boolean accessible) { return unknown(); }

  public static void set(int id, Object object, boolean accessible, Object value) { unknown(); }

  /** Makes the checks whose failure is not wrapped. */
  public static void prepare(int id, Object object, Object[] values, boolean accessible) { unknown(); }

  public static Object invoke(int id, Object object, Object[] values) { return unknown(); }

  public static Object newArray(Class<?> component, int length) {
    Model.open("an array whose component type is not a constant");
    return null;
  }

  /** The JDK lists methods in no order. Each cell gets any of them, and each of them is in some cell. */
  public static Object inAnyOrder(Object[] members) {
    Object[] listed = (Object[]) Model.newArrayLike(members, members.length);
    for (int i = 0; i < members.length; i++) {
      Model.set(listed, i, Model.get(members, Any.between(0, members.length - 1)));
    }
    for (int i = 0; i < members.length; i++) {
      if (Model.get(listed, Any.between(0, members.length - 1)) != Model.get(members, i)) Model.halt();
    }
    return listed;
  }

  public static Object withParameter(Object member, Class<?> type) {
    Class<?>[] earlier = ((AccessibleObject) member).parameters;
    Class<?>[] all = new Class<?>[earlier.length + 1];
    Model.copy(earlier, 0, all, 0, earlier.length);
    all[earlier.length] = type;
    ((AccessibleObject) member).parameters = all;
    return member;
  }

  private static Object unknown() {
    Model.open("reflection whose target is not one known member");
    return null;
  }

  //# for $name $Member: field Field, method Method, constructor Constructor
  public static $Member $name(int id, Class<?> owner, String name, int modifiers, Class<?> type) {
    $Member member = new $Member();
    describe(member, id, owner, name, modifiers, type);
    return member;
  }
  //# end

  private static void describe(
      Object object, int id, Class<?> owner, String name, int modifiers, Class<?> type) {
    AccessibleObject member = (AccessibleObject) object;
    member.id = id;
    member.owner = owner;
    member.name = name;
    member.modifiers = modifiers;
    member.type = type;
    member.parameters = new Class<?>[0];
  }

  public static Object fitting(Object value, boolean isInstance) {
    if (value != null && !isInstance) throw Fail.argument();
    return value;
  }

  // Unboxing, and then widening (JLS 5.1.2).
  //# for $type $Name $Box: boolean Boolean Boolean, char Char Character, byte Byte Byte
  public static $type to$Name(Object value) {
    if (value instanceof $Box) return ($Box) value;
    throw Fail.argument();
  }
  //# end

  //# for $type $Name: short Short, long Long, float Float, double Double
  public static $type to$Name(Object value) {
    if (value instanceof $Name) return ($Name) value;
    return widenTo$Name(value);
  }
  //# end

  public static int toInt(Object value) {
    if (value instanceof Integer) return (Integer) value;
    return value instanceof Character ? toChar(value) : toShort(value);
  }

  private static short widenToShort(Object value) { return toByte(value); }

  private static long widenToLong(Object value) { return toInt(value); }

  private static float widenToFloat(Object value) { return toLong(value); }

  private static double widenToDouble(Object value) {
    if (value instanceof Float) return toFloat(value);
    return toLong(value);
  }

  //# for $type $Box: char Character, byte Byte, short Short, int Integer, long Long, float Float
  //#   double Double
  public static Object box($type value) { return $Box.valueOf(value); }
  //# end

  /** Older JDKs make a new {@code Boolean}. */
  @SuppressWarnings("removal")
  public static Object box(boolean value) {
    return Model.anyBoolean() ? Boolean.valueOf(value) : new Boolean(value);
  }
}
