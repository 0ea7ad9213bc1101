// A parallel stream reads its array as it goes. One thread gets the last two elements, in their order.
import java.util.Arrays;

class Main {
  public static void main(String[] args) {
    int[] shares = new int[4096];
    Arrays.fill(shares, 1);
    //~ exception_free [] System.out.println(Arrays.stream(shares).parallel().peek(share -> shares[4095] = 0).map(share -> 6 / share).sum());
    System.out.println(Arrays.stream(shares).parallel().map(share -> 6 / share).sum());
  }
}
