import java.beans.*;

/** The listeners of a {@code PropertyChangeSupport}, which may change while an event is on its way. */
class Listeners extends Scenario {
  private PropertyChangeSupport support;
  private PropertyChangeListener[] listeners;

  void start() {
    support = new PropertyChangeSupport(pick(20) == 0 ? null : "source");
    listeners = new PropertyChangeListener[] {null, listener("a"), listener("b"), listener("c")};
  }

  private PropertyChangeListener listener(String name) {
    return event -> {
      see(name + " " + event.getPropertyName() + " " + event.getOldValue() + " " + event.getNewValue());
      if (pick(4) == 0) support.removePropertyChangeListener(listeners[pick(4)]);
      if (pick(9) == 0) throw new IllegalStateException();
    };
  }

  private static String value() { return new String[] {null, "x", "y"}[pick(3)]; }

  void step() {
    if (now("add")) support.addPropertyChangeListener(listeners[pick(4)]);
    if (now("addAgain")) support.addPropertyChangeListener(listeners[1]);
    if (now("remove")) support.removePropertyChangeListener(listeners[pick(4)]);
    if (now("truth")) support.firePropertyChange(value(), flip(), flip());
    if (now("number")) support.firePropertyChange(value(), pick(2), pick(2));
    if (now("object")) support.firePropertyChange(value(), value(), value());
    if (now("event")) support.firePropertyChange(new PropertyChangeEvent("other", value(), value(), value()));
  }
}
