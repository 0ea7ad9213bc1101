import java.util.*;

class Main {
  static int sum;

  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    ListIterator<Integer> all = list.listIterator();
    //~ exception_free [] all.forEachRemaining(x -> all.remove());
    //~ assertion_free [] all.forEachRemaining(x -> sum += all.nextIndex());
    //~ assertion_free [] try { all.forEachRemaining(x -> sum /= 0); } catch (ArithmeticException e) { sum = all.next() + 1; }
    all.forEachRemaining(x -> sum += x);
    assert sum == 3;
  }
}
