//# for $Name: SimpleFormatter, XMLFormatter
package model.java.util.logging;

public class $Name extends Formatter {
  public $Name() {}
}
