package model.jprecheck;

import java.io.IOException;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;

/** The exceptions that library methods throw. Their messages differ between JDKs, so are unknown. */
public final class Fail {
  private Fail() {}

  //# for $name $Thrown:
  //#   argument IllegalArgumentException, arithmetic ArithmeticException
  //#   arrayIndex ArrayIndexOutOfBoundsException, arrayStore ArrayStoreException
  //#   cast ClassCastException, index IndexOutOfBoundsException, io IOException
  //#   modified ConcurrentModificationException, negativeSize NegativeArraySizeException
  //#   noElement NoSuchElementException, nullPointer NullPointerException
  //#   numberFormat NumberFormatException, outOfMemory OutOfMemoryError
  //#   state IllegalStateException, stringIndex StringIndexOutOfBoundsException
  //#   unsupported UnsupportedOperationException, monitorState IllegalMonitorStateException
  //#   threadState IllegalThreadStateException, interrupted InterruptedException
  //#   cancelled CancellationException, rejected RejectedExecutionException, timeout TimeoutException
  public static $Thrown $name() { return ($Thrown) vague(new $Thrown()); }
  //# end

  /** Forgets the message of an exception that a model has made. */
  public static Throwable vague(Throwable thrown) {
    ((model.java.lang.Throwable) (Object) thrown).known = false;
    return thrown;
  }

  /** Marks an exception whose cause is not modelled. */
  public static RuntimeException wrapping(RuntimeException thrown) {
    ((model.java.lang.Throwable) (Object) thrown).wraps = true;
    return thrown;
  }

  /** Whether it is an error that may strike anywhere, and not one that a callback has made. */
  public static boolean isOfTheJvm(Throwable thrown) {
    return (thrown instanceof VirtualMachineError || thrown instanceof LinkageError)
        && !((model.java.lang.Throwable) (Object) thrown).known;
  }

  /** For a table that the JDK makes this many times as long as its input, without a check. */
  public static void ifLengthOverflows(int length, int factor) {
    if (length > Integer.MAX_VALUE / factor && Model.anyBoolean()) throw negativeSize();
  }

  /** Input and output may fail at any time, also with a subclass that the program catches. */
  public static void maybeIo() throws IOException {
    if (Model.anyBoolean()) throw (IOException) vague(new model.java.io.OutsideFailure());
  }

  /** Which exception a bad range or a null causes, if any, depends on the buffers on the way. */
  public static void badWrite() {
    if (Model.anyBoolean()) throw Model.anyBoolean() ? index() : nullPointer();
    if (Model.anyBoolean()) throw Model.anyBoolean() ? arrayIndex() : stringIndex();
  }

  /** What the JDK's code may run into when a collection is not as that code left it. */
  public static void maybeOfBrokenCollection() {
    if (Model.anyBoolean()) return;
    if (Model.anyBoolean()) throw Model.anyBoolean() ? modified() : noElement();
    if (Model.anyBoolean()) throw Model.anyBoolean() ? arrayIndex() : nullPointer();
    throw Model.anyBoolean() ? cast() : state();
  }

  public static void ifNull(Object value) {
    if (value == null) throw nullPointer();
  }

  /** Whether {@code count} elements from {@code from} on do not all lie below {@code length}. */
  public static boolean outside(int from, int count, int length) {
    return from < 0 || count < 0 || from > length - count;
  }

  public static void ifOutside(int from, int count, int length) {
    if (from < 0 || count < 0 || from > length - count) throw index();
  }

  /** For methods whose calls of overridable methods differ between JDKs or are not mirrored. */
  public static void ifSubclass(Object receiver, Class<?> modelled) {
    if (receiver.getClass() != modelled) inherited();
  }

  /** The same, but it accepts a subclass that only adds methods of its own. */
  public static void ifOverriding(Object receiver, Class<?> modelled) {
    if (receiver.getClass() != modelled && !Model.onlyAdds(receiver.getClass())) inherited();
  }

  public static void inherited() {
    Model.open("this JDK method is not modelled for a subclass, whose overrides it may call");
  }

  public static void reentered() {
    Model.open("a collection may be changed while the JDK is working on it");
  }
}
