package model.jprecheck;

/** The operations that the analyzer supplies. None of them checks its arguments or throws. */
public final class Model {
  private Model() {}

  // A run that depends on one of these values confirms no violation.
  public static native boolean anyBoolean();
  public static native int anyInt();
  public static native long anyLong();
  public static native double anyDouble();
  public static native String anyString(int length);

  /** From here on the model allows any outcome. Only the abstract interpreter proves past it. */
  public static native void loseTrack();

  /** Ends the run: the JVM exits, or no real run gets here. */
  public static native void halt();

  /** Halts unless the fact holds. */
  public static native void restrict(boolean fact);

  /** Gives up, for a reason that is a constant: no run through here proves or refutes a thing. */
  public static native void open(String reason);

  /** Has the report list an assumption. The name is a constant from {@code library/assumptions.rs}. */
  public static native void assumes(String name);

  /** Whether the program is a library, whose proofs assume more. */
  public static native boolean hasClients();

  // Either answer is possible where the JDKs that the proof covers disagree.
  public static native boolean jdkAtMost(int version);
  public static native boolean jdkAtLeast(int version);

  // Each is true only if that is certain, and may be false at one call and true at the next.
  /** Whether the program's part of the class overrides no method of the JDK. */
  public static native boolean onlyAdds(Class<?> type);
  /** Whether the class has the {@code equals} and {@code hashCode} of {@code Object}. */
  public static native boolean keepsIdentity(Class<?> type);
  /** Whether the program's part of the class declares no instance method of this constant name. */
  public static native boolean inherits(Class<?> type, String name);

  // What a table tells the abstract interpreter. A key that was present is not missing until keys may leave.
  public static native void keyIsPresent(Object table, Object key);
  public static native void keyIsMissing(Object table, Object key);
  public static native void keysMayLeave(Object table);

  // Storage of the greatest length. A cell must be written before it is read.
  public static native Object[] cells();
  public static native int[] intCells();

  public static native Object get(Object[] array, int index);
  public static native int get(int[] array, int index);
  public static native void set(Object[] array, int index, Object value);
  public static native void set(int[] array, int index, int value);
  public static native void copy(Object source, int from, Object target, int at, int count);

  //# for $type: boolean, byte, char, short, int, long, float, double, Object
  public static native void fill($type[] array, int from, int to, $type value);
  //# end

  /** Whether the class is the JDK's or a model's. Either answer is possible unless it is a constant. */
  public static native boolean isLibraryClass(Class<?> type);

  /** True only if the engine knows all its characters. A model must be right for either answer. */
  public static native boolean isConstant(String text);

  public static native boolean isArray(Object object);
  public static native int length(Object array);

  /** Both are arrays, and every possible element of the source fits into the target. */
  public static native boolean elementsAssignable(Object source, Object target);

  public static native Object newArrayLike(Object array, int length);
  public static native Object shallowCopy(Object object);

  /** What a program's call of {@code getClass} runs. It gives up on a {@link StandIn}. */
  public static native Class<?> realClass(Object object);

  public static native String concat(String left, String right);
  public static native String substring(String text, int from, int to);
  public static native char charAt(String text, int index);
  public static native String stringOf(char character);
  public static native String stringOf(char[] characters, int from, int count);
  public static native void copyChars(String text, int from, char[] target, int at, int count);
}
