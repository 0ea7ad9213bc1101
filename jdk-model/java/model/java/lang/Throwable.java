package model.java.lang;

import model.java.io.PrintStream;
import model.java.io.PrintWriter;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** With default fields it is an exception that the JVM or the JDK has made. */
public class Throwable {
  /** Whether the message and the cause are the ones below. */
  public boolean known;

  /** Whether the JDK may have given it a cause that holds objects of the program. */
  public boolean wraps;

  private String message;
  Throwable cause;
  private boolean hasCause;
  private boolean dropsSuppressed;
  private Object[] suppressed;
  private int suppressedCount;
  private transient boolean beingPrinted;

  // An overriding fillInStackTrace runs before the message and the cause are set.
  public Throwable() {
    known = true;
    fillInStackTrace();
  }

  public Throwable(String message) {
    known = true;
    fillInStackTrace();
    this.message = message;
  }

  public Throwable(String message, Throwable cause) { this(message, cause, true, true); }

  public Throwable(Throwable cause) {
    this();
    message = cause == null ? null : cause.toString();
    this.cause = cause;
    hasCause = true;
  }

  protected Throwable(String message, Throwable cause, boolean suppresses, boolean hasTrace) {
    known = true;
    if (hasTrace) fillInStackTrace();
    this.message = message;
    this.cause = cause;
    hasCause = true;
    dropsSuppressed = !suppresses;
    if (dropsSuppressed) suppressed = null;
  }

  public Throwable fillInStackTrace() { return this; }

  public StackTraceElement[] getStackTrace() { return StackTraceElement.anyTrace(); }

  public void setStackTrace(StackTraceElement[] trace) {
    for (StackTraceElement frame : trace) Fail.ifNull(frame);
  }

  public String getMessage() { return known ? message : Any.stringOrNull(); }

  public String getLocalizedMessage() { return getMessage(); }

  public Throwable getCause() {
    if (hidesCause()) Model.open("the cause of an exception that the JDK made is not modelled");
    return cause;
  }

  private boolean hidesCause() {
    return wraps || !known && !hasCause && !((Object) this instanceof java.lang.RuntimeException);
  }

  public Throwable initCause(Throwable cause) {
    if (hasCause || !known && Model.anyBoolean()) {
      // The message describes the new cause.
      if (cause != null) cause.toString();
      throw refusal(Fail.state());
    }
    if (cause == this) throw refusal(Fail.argument());
    this.cause = cause;
    hasCause = true;
    return this;
  }

  /** Some JDKs name this exception as the cause of the one that refuses a change to it. */
  private java.lang.RuntimeException refusal(java.lang.RuntimeException thrown) {
    ((Throwable) (Object) thrown).cause = this;
    return Fail.wrapping(thrown);
  }

  public String toString() {
    String name = getClass().getName();
    String detail = getLocalizedMessage();
    return detail == null ? name : Model.concat(Model.concat(name, ": "), detail);
  }

  public final void addSuppressed(Throwable other) {
    // The JVM may throw one preallocated exception again and again.
    if (other == this) {
      if (!Fail.isOfTheJvm((java.lang.Throwable) (Object) this)) throw refusal(Fail.argument());
      Model.assumes("try_with_resources");
      throw (java.lang.RuntimeException) Fail.vague((java.lang.Throwable) (Object) new SelfSuppression(this));
    }
    if (!known && other != null && mayBeReused(other)) throw refusal(Fail.argument());
    Fail.ifNull(other);
    if (dropsSuppressed) return;
    if (suppressed == null) suppressed = Model.cells();
    if (suppressedCount == java.lang.Integer.MAX_VALUE) throw Fail.outOfMemory();
    Model.set(suppressed, suppressedCount++, other);
  }

  private boolean mayBeReused(Throwable other) {
    return !other.known
        && (Object) this instanceof java.lang.RuntimeException
        && !((Object) this instanceof java.lang.IllegalArgumentException)
        && (Object) other instanceof java.lang.RuntimeException
        && other.getClass() == getClass()
        && Model.anyBoolean();
  }

  public final Throwable[] getSuppressed() {
    if (suppressed == null || !known && Model.anyBoolean()) return Empty.ARRAY;
    Throwable[] all = new Throwable[suppressedCount];
    Model.copy(suppressed, 0, all, 0, suppressedCount);
    return all;
  }

  private static final class Empty {
    static final Throwable[] ARRAY = {};
  }

  public void printStackTrace() { printStackTrace(System.err); }

  public void printStackTrace(PrintStream stream) {
    describe(stream.isConsole() ? null : new PrintWriter(stream), false);
  }

  public void printStackTrace(PrintWriter writer) {
    model.java.io.Streams.requirePlain(writer);
    describe(writer.isConsole() ? null : writer, false);
  }

  /** Makes the calls that printing a stack trace makes, and adds some text to the writer between them. */
  private void describe(PrintWriter writer, boolean isPart) {
    if (writer != null) writer.write(Any.string());
    if (known) toString();
    if (writer != null) writer.write(Any.string());
    if (beingPrinted) return;
    // An error of the JVM's holds at most what has left an initializer. If that has overrides, the world is open.
    boolean isHarmless = isPart && !wraps && Fail.isOfTheJvm((java.lang.Throwable) (Object) this);
    if (!isHarmless && hidesCause() && mayWrapProgramException()) getCause();
    Throwable next = known ? null : cause;
    if (suppressed != null) {
      beingPrinted = true;
      try {
        for (int i = 0; i < suppressedCount; i++) ((Throwable) Model.get(suppressed, i)).describe(writer, true);
      } finally {
        beingPrinted = false;
      }
    }
    if (known) next = getCause();
    if (next == null) return;
    beingPrinted = true;
    try {
      next.describe(writer, true);
    } finally {
      beingPrinted = false;
    }
  }

  /** Whether it and its causes are of the JDK's classes, so that printing them runs no code of the program. */
  public final boolean printsQuietly() {
    Throwable part = this;
    for (int depth = 0; depth < 4; depth++) {
      if (!Model.isLibraryClass(part.getClass()) || part.hidesCause() && part.mayWrapProgramException()) return false;
      for (int i = 0; i < part.suppressedCount; i++) {
        Throwable other = (Throwable) Model.get(part.suppressed, i);
        if (other.known || other.cause != null || other.suppressed != null || other.wraps) return false;
      }
      part = part.cause;
      if (part == null) return true;
    }
    return false;
  }

  private boolean mayWrapProgramException() {
    Object self = this;
    return wraps
        || self instanceof java.lang.ExceptionInInitializerError
        || self instanceof java.lang.BootstrapMethodError
        || self instanceof java.lang.reflect.InvocationTargetException;
  }
}
