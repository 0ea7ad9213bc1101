package model.jprecheck;

/** The class object of each nested class stands for a primitive type: {@code Int} for {@code int}. */
public final class Primitives {
  private Primitives() {}

  //# for $Name: Boolean, Byte, Char, Short, Int, Long, Float, Double, Void
  public static final class $Name {
    private $Name() {}
  }
  //# end
}
