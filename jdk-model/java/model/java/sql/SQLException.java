package model.java.sql;

import java.util.Iterator;
import model.jprecheck.Any;
import model.jprecheck.Model;

public class SQLException extends Exception {
  private String state;
  private int code;
  private SQLException next;

  public SQLException() {}
  public SQLException(String reason) { super(reason); }
  public SQLException(String reason, String state) { this(reason, state, 0); }
  public SQLException(Throwable cause) { super(cause); }
  public SQLException(String reason, Throwable cause) { super(reason, cause); }
  public SQLException(String reason, String state, Throwable cause) { this(reason, state, 0, cause); }

  public SQLException(String reason, String state, int code) {
    super(reason);
    this.state = state;
    this.code = code;
  }

  public SQLException(String reason, String state, int code, Throwable cause) {
    super(reason, cause);
    this.state = state;
    this.code = code;
  }

  private boolean isOfDriver() { return !((model.java.lang.Throwable) (Object) this).known; }

  public String getSQLState() { return isOfDriver() ? Any.stringOrNull() : state; }
  public int getErrorCode() { return isOfDriver() ? Model.anyInt() : code; }
  public SQLException getNextException() { return isOfDriver() && Model.anyBoolean() ? Answers.failure() : next; }

  public void setNextException(SQLException added) {
    SQLException last = this;
    while (last.next != null) last = last.next;
    if (last.isOfDriver()) Model.open("the chain of a driver's exception is not modelled");
    last.next = added;
  }

  public Iterator<Throwable> iterator() { return new FailureChain(this); }
}
