import java.util.*;

class Main {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    long sum = 0;
    //~ exception_free [] sum += input.nextInt();
    while (input.hasNextInt()) sum += input.nextInt();
  }
}
