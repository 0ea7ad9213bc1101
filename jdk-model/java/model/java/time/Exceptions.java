//# for $package $Name: temporal UnsupportedTemporalTypeException, zone ZoneRulesException
package model.java.time.$package;

public class $Name extends java.time.DateTimeException {
  public $Name(String message) { super(message); }
  public $Name(String message, Throwable cause) { super(message, cause); }
}
