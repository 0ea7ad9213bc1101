package model.java.time;

import model.jprecheck.Model;

public class DateTimeException extends RuntimeException {
  boolean mayHaveCause;

  public DateTimeException(String message) { super(message); }
  public DateTimeException(String message, Throwable cause) { super(message, cause); }

  public Throwable getCause() { return mayHaveCause && Model.anyBoolean() ? Refuse.anyCause() : super.getCause(); }
}
