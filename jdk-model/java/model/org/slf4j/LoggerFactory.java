package model.org.slf4j;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class LoggerFactory {
  private LoggerFactory() {}

  public static Logger getLogger(Class<?> type) {
    Fail.ifNull(type);
    return new BackEnd();
  }

  public static Logger getLogger(String name) {
    if (name == null && Model.anyBoolean()) throw Model.anyBoolean() ? Fail.nullPointer() : Fail.argument();
    return new BackEnd();
  }
}
