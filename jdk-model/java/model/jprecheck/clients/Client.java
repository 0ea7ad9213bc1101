package model.jprecheck.clients;

import java.nio.BufferOverflowException;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import model.jprecheck.Model;

/**
 * What the classes of this package are built from. Each of those says what the documented contract of
 * a JDK type allows, for an object of a library's client. A method takes its receiver first.
 */
public final class Client {
  private Client() {}

  // What can be recalled of an object. The analyzer forgets it whenever other code may have run.
  public static final int SIZE = 0, VERSION = 1, LEFT = 2, STALE = 3;

  /** Any natural number, but the same one as long as the object cannot have changed. */
  public static native int recall(Object object, int what);

  public static native void note(Object object, int what, int value);

  /** Forgets this for all objects, since two references may be one object. */
  public static native void forget(int what);

  /** The client gets the values, and may do anything that it can. */
  public static native void run(Object first, Object second);

  /** Null, or any object that a client can have. */
  public static native Object any();

  /** Null, or any object that the container can hold. */
  public static native Object element(Object container);

  /** False unless it may be a view or a constant collection that no client has made. */
  public static native boolean mayRefuse(Object container);

  /** False unless it may be a range of a list, or a view of one, that the library has made. */
  private static native boolean mayBeStale(Object container);

  /** A query of the object gets the value, and may call its methods. */
  public static native void show(Object object, Object value);

  /** Null, or an instance of the library's that the client may have wrapped this stream around. */
  public static native Object wrapped(Object stream, Class<?> type);

  /** Null, or an instance of the library's that a client has had. */
  public static native Object own(Class<?> type);

  /** Null, or any object at all. */
  static native Object unknown();

  public static int size(Object object) {
    ifStale(object);
    return recall(object, SIZE);
  }

  public static void ifStale(Object container) {
    if (mayBeStale(container)) throw modified();
  }

  // The JDK's classes throw subclasses of what their interfaces document.
  //# for $name $Thrown:
  //#   argument IllegalArgumentException, cast ClassCastException, index IndexOutOfBoundsException
  //#   modified ConcurrentModificationException, noElement NoSuchElementException
  //#   nullPointer NullPointerException, state IllegalStateException
  //#   unsupported UnsupportedOperationException, overflow BufferOverflowException
  //#   arrayIndex ArrayIndexOutOfBoundsException
  public static $Thrown $name() {
    Object thrown = unknown();
    if (!(thrown instanceof $Thrown)) Model.halt();
    return ($Thrown) thrown;
  }
  //# end

  public static void ifNull(Object value) {
    if (value == null) throw nullPointer();
  }

  public static void ifOutside(int from, int count, int length) {
    if (from < 0 || count < 0 || from > length - count) throw index();
  }

  public static void change(Object container, Object first, Object second) {
    ifStale(container);
    if (mayRefuse(container)) throw unsupported();
    if ((first != null || second != null) && mayRefuse(container)) throw cast();
    run(first, second);
  }
}
