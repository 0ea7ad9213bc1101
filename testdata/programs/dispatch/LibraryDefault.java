// Iterator.remove is a default method of the JDK that throws.
import java.util.Iterator;

class Main {
  static class Ones implements Iterator<String> {
    public boolean hasNext() { return true; }

    public String next() { return "1"; }

    //~ exception_free [] public void remove(int unrelated) {}
    public void remove() {}
  }

  public static void main(String[] args) {
    Iterator<String> ones = new Ones();
    ones.next();
    ones.remove();
  }
}
