// The iterators of ArrayList write through the list's overridable methods.
import java.util.*;

class Main {
  static class Frozen extends ArrayList<Integer> {
    Frozen() { super(List.of(1)); }
    public Integer remove(int index) { throw new UnsupportedOperationException(); }
    public Integer set(int index, Integer value) { throw new UnsupportedOperationException(); }
    public void add(int index, Integer value) { throw new UnsupportedOperationException(); }
  }

  public static void main(String[] args) {
    ListIterator<Integer> all = new Frozen().listIterator();
    all.next();
    //~ exception_free [] all.remove();
    //~ exception_free [] all.set(2);
    //~ exception_free [] all.add(2);
    all.previous();
  }
}
