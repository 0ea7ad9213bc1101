package model.java.util;

import model.jprecheck.Fail;

public class EventObject {
  protected Object source;

  public EventObject(Object source) {
    if (source == null) throw Fail.argument();
    this.source = source;
  }

  public Object getSource() { return source; }
  public String toString() { return getClass().getName() + "[source=" + source + "]"; }
}
