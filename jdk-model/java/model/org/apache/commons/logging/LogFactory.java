package model.org.apache.commons.logging;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public abstract class LogFactory {
  private LogFactory() {}

  //# for $Name: String, Class<?>
  public static Log getLog($Name name) {
    if (name == null && Model.anyBoolean()) throw Model.anyBoolean() ? Fail.nullPointer() : Fail.argument();
    return new BackEnd();
  }
  //# end
}
