package model.java.beans;

import model.java.util.EventObject;

public class PropertyChangeEvent extends EventObject {
  private final String name;
  private final Object oldValue;
  private final Object newValue;

  public PropertyChangeEvent(Object source, String name, Object oldValue, Object newValue) {
    super(source);
    this.name = name;
    this.oldValue = oldValue;
    this.newValue = newValue;
  }

  public String getPropertyName() { return name; }
  public Object getOldValue() { return oldValue; }
  public Object getNewValue() { return newValue; }
}
