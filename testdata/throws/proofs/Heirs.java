package heirs;

import java.beans.*;
import java.io.File;
import java.math.BigDecimal;
import java.util.*;

/** Subclasses of JDK classes, whose overrides the JDK calls where a model would not. */
public class Heirs {
  public static class Pathless extends File {
    public Pathless() { super("a"); }
    @Override public String getPath() { throw new IllegalStateException(); }

    //! new Pathless().absolute();
    public String absolute() { return getAbsolutePath(); }
  }

  //! Heirs.absoluteOf(new Pathless());
  public static String absoluteOf(File file) { return file == null ? "" : file.getAbsolutePath(); }

  public static class Signless extends BigDecimal {
    public Signless() { super(1); }
    @Override public int signum() { throw new IllegalStateException(); }

    //! new Signless().magnitude();
    public Object magnitude() { return abs(); }
  }

  //! Heirs.order(new Signless());
  public static int order(BigDecimal other) { return other == null ? 0 : new BigDecimal("0.5").compareTo(other); }

  //! Heirs.isSameFile(new File("a"), new Pathless());
  public static boolean isSameFile(File file, Object other) { return file != null && file.equals(other); }

  //= free
  public static int half() { return new BigDecimal("0.5").compareTo(BigDecimal.ONE); }

  public static class Seasonless extends TimeZone {
    @Override public int getRawOffset() { return 0; }
    @Override public int getOffset(int era, int year, int month, int day, int weekday, int millis) { return 0; }
    @Override public void setRawOffset(int offset) {}
    @Override public boolean useDaylightTime() { return false; }
    @Override public boolean inDaylightTime(Date date) { throw new IllegalStateException(); }

    @Override public String getDisplayName(boolean isDaylight, int style, Locale locale) {
      if (locale != Locale.ROOT) throw new IllegalStateException();
      return "";
    }

    //= free
    public int savings() { return getDSTSavings(); }

    //! new Seasonless().observes();
    public boolean observes() { return observesDaylightTime(); }

    //! new Seasonless().shown();
    public String shown() { return getDisplayName(); }
  }

  public static class Nameless extends PropertyChangeListenerProxy {
    public Nameless() { super("a", null); }
    @Override public String getPropertyName() { throw new IllegalStateException(); }
  }

  private final PropertyChangeSupport listeners = new PropertyChangeSupport(this);

  //! new Heirs().listen(new Nameless());
  public void listen(PropertyChangeListener listener) { listeners.addPropertyChangeListener(listener); }

  //! new Heirs().stopListening(new Nameless());
  public void stopListening(PropertyChangeListener listener) { listeners.removePropertyChangeListener(listener); }
}
