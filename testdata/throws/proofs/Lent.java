package lent;

import java.io.*;
import java.util.*;
import java.util.function.*;

/** The library's own objects that come back to it inside a client's. */
public class Lent {
  //! Lent.throughMap(new HashMap<>());
  public static void throughMap(HashMap<String, List<String>> lists) {
    if (lists == null) return;
    lists.put("a", Collections.emptyList());
    lists.get("a").add("b");
  }

  //! Lent.throughArray(new List[2], () -> {});
  public static void throughArray(List<String>[] lists, Runnable task) {
    lists[0] = Collections.emptyList();
    task.run();
    lists[0].add("b");
  }

  //! Lent.throughFunction(it -> it);
  public static void throughFunction(UnaryOperator<List<String>> step) { step.apply(Collections.emptyList()).add("b"); }

  //= free
  public static void addsToGiven(List<String> list) { if (list != null) list.add("b"); }

  public static final class Full extends Writer {
    @Override public void write(char[] text, int from, int count) { throw new IllegalStateException(); }
    @Override public void flush() {}
    @Override public void close() {}
  }

  //! Lent.prints(new PrintWriter(new Full()));
  public static void prints(PrintWriter out) { if (out != null) out.print("a"); }

  public static final class Broken extends InputStream {
    @Override public int read() { throw new ArithmeticException(); }
  }

  //! Lent.readsLine(new BufferedReader(new InputStreamReader(new Broken())));
  public static String readsLine(BufferedReader in) throws IOException { return in == null ? null : in.readLine(); }
}
