package model.java.lang.reflect;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Reflection;

public final class Array {
  private Array() {}

  public static Object newInstance(Class<?> component, int length) {
    Fail.ifNull(component);
    if (length < 0) throw Fail.negativeSize();
    return Reflection.newArray(component, length);
  }

  public static int getLength(Object array) {
    Fail.ifNull(array);
    if (!(array instanceof Object[]) && !Model.isArray(array)) throw Fail.argument();
    return Model.length(array);
  }

  private static void check(Object array, int index) {
    if (index >= getLength(array) || index < 0) throw Fail.arrayIndex();
  }

  @SuppressWarnings("removal")
  public static Object get(Object array, int index) {
    check(array, index);
    //# for $type $Box:
    //#   boolean Boolean, byte Byte, char Character, short Short, int Integer, long Long, float Float, double Double
    if (array instanceof $type[]) return new $Box((($type[]) array)[index]);
    //# end
    return ((Object[]) array)[index];
  }

  public static void set(Object array, int index, Object value) {
    if (array instanceof Object[]) {
      check(array, index);
      try {
        ((Object[]) array)[index] = value;
      } catch (ArrayStoreException misfit) {
        throw Fail.argument();
      }
      return;
    }
    getLength(array);
    // JDKs differ in what they check first, and in what they make of null.
    if (value == null && Model.anyBoolean()) throw Fail.nullPointer();
    if (index < 0 || index >= Model.length(array)) throw Model.anyBoolean() ? Fail.arrayIndex() : Fail.argument();
    //# for $type $Name:
    //#   boolean Boolean, byte Byte, char Char, short Short, int Int, long Long, float Float, double Double
    if (array instanceof $type[]) (($type[]) array)[index] = Reflection.to$Name(value);
    //# end
  }

  //# for $type $Name:
  //#   boolean Boolean, byte Byte, char Char, short Short, int Int, long Long, float Float, double Double
  public static $type get$Name(Object array, int index) { return Reflection.to$Name(get(primitives(array), index)); }
  public static void set$Name(Object array, int index, $type value) { set(primitives(array), index, value); }
  //# end

  private static Object primitives(Object array) {
    if (array instanceof Object[]) throw Fail.argument();
    return array;
  }
}
