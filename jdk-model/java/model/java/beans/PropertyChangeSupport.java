package model.java.beans;

import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeListenerProxy;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.clients.Client;

/** Only the listeners to all properties are modelled. An event goes to those that there were when it was fired. */
public class PropertyChangeSupport {
  // The tables list an initializer, which would else be unknown code.
  static {}

  private final Object source;
  private final Object lock = new Object();

  /** The array is replaced, and never changed. */
  private volatile Object[] listeners = {};

  public PropertyChangeSupport(Object source) {
    Fail.ifSubclass(this, PropertyChangeSupport.class);
    Fail.ifNull(source);
    this.source = source;
  }

  /** The JDK takes a proxy apart by its getters. Those of a library's client are not the library's concern. */
  private static void refuseProxy(PropertyChangeListener listener) {
    if (!(listener instanceof PropertyChangeListenerProxy)) return;
    if (!Model.hasClients() || Client.own(PropertyChangeListenerProxy.class) != null) {
      Model.open("a listener to one property is not modelled");
    }
  }

  public void addPropertyChangeListener(PropertyChangeListener listener) {
    if (listener == null) return;
    refuseProxy(listener);
    synchronized (lock) {
      Object[] old = listeners;
      if (old.length == Integer.MAX_VALUE) throw Fail.outOfMemory();
      Object[] more = new Object[old.length + 1];
      Model.fill(more, 0, more.length, listener);
      Model.copy(old, 0, more, 0, old.length);
      listeners = more;
    }
  }

  public void removePropertyChangeListener(PropertyChangeListener listener) {
    if (listener == null) return;
    refuseProxy(listener);
    synchronized (lock) {
      Object[] old = listeners;
      for (int i = 0; i < old.length; i++) {
        if (!listener.equals(old[i])) continue;
        Object[] fewer = new Object[old.length - 1];
        Model.fill(fewer, 0, fewer.length, old[i]);
        Model.copy(old, 0, fewer, 0, i);
        Model.copy(old, i + 1, fewer, i, fewer.length - i);
        listeners = fewer;
        return;
      }
    }
  }

  //# for $type: boolean, int
  public void firePropertyChange(String name, $type oldValue, $type newValue) {
    if (oldValue != newValue) tell(new PropertyChangeEvent(source, name, oldValue, newValue));
  }
  //# end

  public void firePropertyChange(String name, Object oldValue, Object newValue) {
    if (differ(oldValue, newValue)) firePropertyChange(new PropertyChangeEvent(source, name, oldValue, newValue));
  }

  public void firePropertyChange(PropertyChangeEvent event) {
    Fail.ifSubclass(event, PropertyChangeEvent.class);
    if (differ(event.getOldValue(), event.getNewValue())) tell(event);
  }

  private static boolean differ(Object oldValue, Object newValue) {
    return oldValue == null || newValue == null || !oldValue.equals(newValue);
  }

  private void tell(PropertyChangeEvent event) {
    for (Object listener : listeners) {
      if (!(listener instanceof PropertyChangeListener)) Model.halt();
      ((PropertyChangeListener) listener).propertyChange(event);
    }
  }
}
