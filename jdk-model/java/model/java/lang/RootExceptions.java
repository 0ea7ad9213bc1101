//# for $Name $Parent: Exception Throwable, Error Throwable, RuntimeException Exception
package model.java.lang;

/** The roots of the hierarchy, which pass on every constructor of {@code Throwable}. */
public class $Name extends java.lang.$Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
  public $Name(String message, java.lang.Throwable cause) { super(message, cause); }
  public $Name(java.lang.Throwable cause) { super(cause); }

  protected $Name(String message, java.lang.Throwable cause, boolean suppresses, boolean hasTrace) {
    super(message, cause, suppresses, hasTrace);
  }
}
