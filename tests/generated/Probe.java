package probe;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Logs the values at a probe as "SEED LINE VALUE...", on its first visits and some later ones. */
public final class Probe {
  private static final int[] VISITS = new int[2000];

  public static void see(long seed, int line, Object... values) {
    int visit = ++VISITS[line];
    if (visit > 4 && (visit > 80 || visit % 4 != 1)) {
      return;
    }
    StringBuilder text = new StringBuilder().append(seed).append(' ').append(line);
    for (Object value : values) {
      text.append(' ').append(value instanceof Float ? (Object) (double) (Float) value : value);
      text.append(value instanceof Long ? "L" : "");
    }
    try {
      log().write(text.append('\n').toString().getBytes());
    } catch (IOException failure) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** This class is loaded anew for each run, so the JDK keeps the stream. */
  private static OutputStream log() throws IOException {
    if (!System.getProperties().containsKey("probe.log")) {
      String folder = Probe.class.getProtectionDomain().getCodeSource().getLocation().getPath();
      System.getProperties().put("probe.log", new FileOutputStream(folder + "probe.log", true));
    }
    return (OutputStream) System.getProperties().get("probe.log");
  }
}
