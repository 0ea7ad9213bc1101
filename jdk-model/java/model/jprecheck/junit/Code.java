package model.jprecheck.junit;

/** Calls the code that a test hands to JUnit. The analyzer supplies these, since JUnit is no part of the JDK. */
final class Code {
  private Code() {}

  static native void execute(Object executable) throws Throwable;
  static native Object get(Object supplier) throws Throwable;
  static native void run(Object runnable) throws Throwable;
}
