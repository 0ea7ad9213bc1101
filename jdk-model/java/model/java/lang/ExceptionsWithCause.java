//# for $package $Name $Parent:
//#   lang IllegalArgumentException RuntimeException, lang IllegalStateException RuntimeException
//#   lang UnsupportedOperationException RuntimeException, lang SecurityException RuntimeException
//#   lang ReflectiveOperationException Exception
//#   lang VirtualMachineError Error, lang InternalError Error, io IOException Exception
//#   util ConcurrentModificationException RuntimeException
//#   util NoSuchElementException RuntimeException, util.concurrent ExecutionException Exception
//#   util.concurrent CompletionException RuntimeException
package model.java.$package;

/** An exception that takes a message and a cause. */
public class $Name extends $Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
  public $Name(String message, java.lang.Throwable cause) { super(message, cause); }
  public $Name(java.lang.Throwable cause) { super(cause); }
}
