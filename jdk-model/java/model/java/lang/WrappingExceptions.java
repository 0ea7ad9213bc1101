//# for $Name $Parent:
//#   ClassNotFoundException ReflectiveOperationException, ExceptionInInitializerError LinkageError
package model.java.lang;

/** An exception whose cause is fixed when it is made. */
public class $Name extends java.lang.$Parent {
  public $Name() { super(null, null); }
  public $Name(String message) { super(message, null); }
  public java.lang.Throwable getCause() { return super.getCause(); }
  public java.lang.Throwable getException() { return super.getCause(); }
}
